import { Migration } from '@fairlead/service-kit';

export class StampedPostings1790000000853 extends Migration {
  readonly name = 'StampedPostings1790000000853';

  protected readonly sql = `
    ALTER TABLE postings ADD written_at timestamptz NOT NULL DEFAULT now();
    CREATE TRIGGER stamped BEFORE INSERT OR UPDATE ON postings FOR EACH ROW EXECUTE FUNCTION stamp_row();
    CREATE INDEX ON postings USING brin (written_at) WITH (autosummarize = on);
  `;
}
