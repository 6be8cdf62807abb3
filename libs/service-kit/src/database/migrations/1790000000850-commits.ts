import { Migration } from '../migration';

export class Commits1790000000850 extends Migration {
  readonly name = 'Commits1790000000850';

  protected readonly sql = `
    CREATE TABLE commits (began_at timestamptz NOT NULL, committed_at timestamptz NOT NULL);
    CREATE INDEX ON commits (committed_at) INCLUDE (began_at);

    -- For a listed table whose rows are no records, and so have no updated_at.
    CREATE FUNCTION stamp_row() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.written_at := now();
      RETURN NEW;
    END $$;
  `;
}
