import { Migration } from '../migration';

export class ImportChanges1790000000882 extends Migration {
  readonly name = 'ImportChanges1790000000882';

  protected readonly sql = `
    ALTER TABLE imports ADD rows_to_mend json, ADD undo_task_id uuid, ADD undone_at timestamptz;

    CREATE TABLE import_changes (
      import_id uuid NOT NULL,
      position integer NOT NULL,
      table_name text NOT NULL,
      record_id uuid NOT NULL,
      from_version integer NOT NULL,
      version integer NOT NULL,
      fields json,
      PRIMARY KEY (import_id, position)
    );
    CREATE INDEX ON import_changes (record_id);

    CREATE TABLE import_mappings (
      kind text NOT NULL,
      headers_digest text NOT NULL,
      fields json NOT NULL,
      value_matches json NOT NULL,
      PRIMARY KEY (kind, headers_digest)
    );
  `;
}
