import { Migration } from '@fairlead/service-kit';

const OF_WORK = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  job_id uuid NOT NULL REFERENCES jobs,
  job_number text NOT NULL,
  log_id uuid,
  part_keys text[] NOT NULL CHECK (cardinality(part_keys) > 0),
  division_ids uuid[] NOT NULL,
  vessel_asset_ids uuid[] NOT NULL`;

export class SignOffs1790000000830 extends Migration {
  readonly name = 'SignOffs1790000000830';

  protected readonly sql = `
    CREATE TABLE signing_links (
      ${OF_WORK},
      customer_id uuid NOT NULL,
      expires_on date NOT NULL,
      revoked boolean NOT NULL,
      sent jsonb
    );
    CREATE INDEX ON signing_links (job_id);
    CREATE INDEX ON signing_links (created_at, id);

    CREATE TABLE sign_offs (
      ${OF_WORK},
      outcome text NOT NULL CHECK (outcome = 'signed' OR outcome = 'disputed' AND comment IS NOT NULL),
      name text NOT NULL,
      position text,
      comment text,
      drawing text,
      at timestamptz NOT NULL,
      taken_by jsonb,
      link_id uuid REFERENCES signing_links,
      statement jsonb NOT NULL,
      CHECK ((taken_by IS NULL) <> (link_id IS NULL))
    );
    CREATE INDEX ON sign_offs (job_id);
    CREATE INDEX ON sign_offs (at, id);
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON sign_offs FOR EACH ROW EXECUTE FUNCTION refuse_change();
  `;
}
