import { Migration } from '../migration';

export class ImportHistory1790000000102 extends Migration {
  readonly name = 'ImportHistory1790000000102';

  protected readonly sql = `
    CREATE TABLE imports (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      file_name text,
      dry_run boolean NOT NULL,
      caller_id uuid NOT NULL,
      caller_name text NOT NULL,
      row_count integer,
      started_at timestamptz NOT NULL,
      counts json,
      refusal text,
      errors json
    );
    CREATE INDEX ON imports (started_at);
    CREATE INDEX ON imports (caller_id, started_at);
  `;
}
