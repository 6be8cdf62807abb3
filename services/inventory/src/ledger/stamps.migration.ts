import { Migration } from '@fairlead/service-kit';

export class StampedLedger1790000000851 extends Migration {
  readonly name = 'StampedLedger1790000000851';

  protected readonly sql = `
    ALTER TABLE balances ADD written_at timestamptz NOT NULL DEFAULT now();
    CREATE TRIGGER stamped BEFORE INSERT OR UPDATE ON balances FOR EACH ROW EXECUTE FUNCTION stamp_row();
    ALTER TABLE movements ADD written_at timestamptz NOT NULL DEFAULT now();
    CREATE TRIGGER stamped BEFORE INSERT OR UPDATE ON movements FOR EACH ROW EXECUTE FUNCTION stamp_row();
    CREATE INDEX ON movements USING brin (written_at) WITH (autosummarize = on);
  `;
}
