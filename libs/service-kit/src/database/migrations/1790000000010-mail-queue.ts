import { Migration } from '../migration';

export class MailQueue1790000000010 extends Migration {
  readonly name = 'MailQueue1790000000010';

  protected readonly sql = `
    CREATE TABLE mail_queue (
      id uuid PRIMARY KEY,
      sealed_mail bytea NOT NULL,
      attempts integer NOT NULL DEFAULT 0,
      due_at timestamptz NOT NULL DEFAULT '-infinity'
    );
    CREATE INDEX ON mail_queue (due_at, id);
  `;
}
