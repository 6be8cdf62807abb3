import { Migration } from '../migration';

export class CustomValues1790000000900 extends Migration {
  readonly name = 'CustomValues1790000000900';

  protected readonly sql = `
    CREATE TABLE custom_values (
      record_id uuid NOT NULL,
      record_type text NOT NULL,
      key text NOT NULL,
      value text NOT NULL,
      PRIMARY KEY (record_id, key)
    );
    CREATE INDEX ON custom_values (record_type, key, lower(value));
    CREATE INDEX ON custom_values USING gin (value gin_trgm_ops);
  `;
}
