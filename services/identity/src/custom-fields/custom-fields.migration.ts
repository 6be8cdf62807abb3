import { Migration } from '@fairlead/service-kit';

export class CustomFields1790000000901 extends Migration {
  readonly name = 'CustomFields1790000000901';

  protected readonly sql = `
    CREATE TABLE custom_fields (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      record_type text NOT NULL,
      key text NOT NULL,
      label label NOT NULL,
      type text NOT NULL,
      choices text[] NOT NULL,
      former_choices text[] NOT NULL,
      on_calendar boolean NOT NULL CHECK (type = 'date' OR NOT on_calendar),
      retired boolean NOT NULL
    );
    CREATE UNIQUE INDEX ON custom_fields (record_type, lower(key));
  `;
}
