import { Migration } from '@fairlead/service-kit';

export class StampedReadings1790000000852 extends Migration {
  readonly name = 'StampedReadings1790000000852';

  protected readonly sql = `
    ALTER TABLE meter_readings ADD written_at timestamptz NOT NULL DEFAULT now();
    CREATE TRIGGER stamped BEFORE INSERT OR UPDATE ON meter_readings FOR EACH ROW EXECUTE FUNCTION stamp_row();
  `;
}
