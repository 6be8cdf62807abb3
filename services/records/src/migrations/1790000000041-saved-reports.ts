import { Migration } from '@fairlead/service-kit';

export class SavedReports1790000000041 extends Migration {
  readonly name = 'SavedReports1790000000041';

  protected readonly sql = `
    CREATE TABLE saved_reports (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      owner_id uuid NOT NULL,
      name label NOT NULL,
      report text NOT NULL,
      filters jsonb NOT NULL,
      schedule jsonb,
      next_mail_at timestamptz CHECK ((next_mail_at IS NULL) = (schedule IS NULL)),
      last_mailed_at timestamptz,
      stopped_for text
    );
    CREATE UNIQUE INDEX saved_reports_name ON saved_reports (owner_id, lower(name));
    CREATE INDEX ON saved_reports (next_mail_at) WHERE next_mail_at IS NOT NULL;
  `;
}
