import { Migration } from '@fairlead/service-kit';

export class AboardDevices1790000000500 extends Migration {
  readonly name = 'AboardDevices1790000000500';

  protected readonly sql = `
    CREATE TABLE aboard_devices (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      name text NOT NULL,
      people jsonb NOT NULL,
      vessel_names label NOT NULL,
      cut_off boolean NOT NULL,
      enrolments jsonb NOT NULL,
      vessel_asset_ids uuid[] NOT NULL,
      division_ids uuid[] NOT NULL
    );
    CREATE INDEX ON aboard_devices (vessel_names, id);

    CREATE TABLE device_contacts (
      device_id uuid PRIMARY KEY REFERENCES aboard_devices,
      heard_at timestamptz NOT NULL,
      synchronised_at timestamptz,
      waiting integer NOT NULL,
      refused integer NOT NULL,
      wiped boolean NOT NULL
    );
  `;
}
