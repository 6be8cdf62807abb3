import { Migration } from '@fairlead/service-kit';

export class CompanyExports1790000000865 extends Migration {
  readonly name = 'CompanyExports1790000000865';

  protected readonly sql = `
    CREATE TABLE company_exports (
      id uuid PRIMARY KEY,
      user_id uuid NOT NULL UNIQUE,
      started_at timestamptz NOT NULL,
      done integer NOT NULL,
      key text,
      contents jsonb,
      expires_at timestamptz,
      failure text
    );
  `;
}
