import { Migration } from '@fairlead/service-kit';

export class CopiedCustomValues1790000000902 extends Migration {
  readonly name = 'CopiedCustomValues1790000000902';

  protected readonly sql = `
    CREATE TABLE copied_custom_fields (
      record_type text NOT NULL,
      key text NOT NULL,
      version integer NOT NULL,
      label text NOT NULL,
      on_calendar boolean NOT NULL,
      PRIMARY KEY (record_type, key)
    );

    -- A cleared value stays as a null, so that an older event can't bring it back.
    CREATE TABLE copied_custom_values (
      record_id uuid NOT NULL,
      record_type text NOT NULL,
      key text NOT NULL,
      version integer NOT NULL,
      value text,
      PRIMARY KEY (record_id, key)
    );
    CREATE INDEX ON copied_custom_values (record_type, key);

    ALTER TABLE known_records ADD custom_words text, ADD ended boolean NOT NULL DEFAULT false;

    CREATE VIEW custom_expiries AS
      SELECT held.record_id, held.record_type, 'custom.' || held.key AS key, 'custom-field' AS kind,
        field.label || ': ' || known.label AS title, CAST(held.value AS date) AS expires_on
      FROM copied_custom_values AS held
      JOIN copied_custom_fields AS field USING (record_type, key)
      JOIN known_records AS known ON known.id = held.record_id
      WHERE field.on_calendar AND held.value IS NOT NULL AND NOT known.removed AND NOT known.ended;
  `;
}
