import { Migration } from '@fairlead/service-kit';

export class StampedNotifications1790000000855 extends Migration {
  readonly name = 'StampedNotifications1790000000855';

  protected readonly sql = `
    ALTER TABLE notifications ADD written_at timestamptz NOT NULL DEFAULT now();
    CREATE TRIGGER stamped BEFORE INSERT OR UPDATE ON notifications FOR EACH ROW EXECUTE FUNCTION stamp_row();
  `;
}
