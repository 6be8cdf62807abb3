import { Migration } from '@fairlead/service-kit';

export class VettingLinks1790000000833 extends Migration {
  readonly name = 'VettingLinks1790000000833';

  protected readonly sql = `
    CREATE TABLE vetting_links (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      vessel_id uuid NOT NULL REFERENCES vessels,
      vessel_asset_id uuid NOT NULL,
      division_id uuid,
      shared_with text NOT NULL,
      sections text[] NOT NULL CHECK (cardinality(sections) > 0),
      expires_on date NOT NULL,
      revoked boolean NOT NULL
    );
    CREATE INDEX ON vetting_links (vessel_id);
    CREATE INDEX ON vetting_links (created_at, id);
  `;
}
