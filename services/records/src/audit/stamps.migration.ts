import { Migration } from '@fairlead/service-kit';

export class StampedEntries1790000000854 extends Migration {
  readonly name = 'StampedEntries1790000000854';

  protected readonly sql = `
    ALTER TABLE audit_entries ADD written_at timestamptz NOT NULL DEFAULT now();
    CREATE TRIGGER stamped BEFORE INSERT OR UPDATE ON audit_entries FOR EACH ROW EXECUTE FUNCTION stamp_row();
    CREATE INDEX ON audit_entries USING brin (written_at) WITH (autosummarize = on);
  `;
}
