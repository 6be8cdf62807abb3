import { Migration } from '@fairlead/service-kit';

export class Delegations1790000000021 extends Migration {
  readonly name = 'Delegations1790000000021';

  protected readonly sql = `
    CREATE TABLE delegations (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      approver_id uuid NOT NULL REFERENCES users,
      approver_name text NOT NULL,
      delegate_id uuid NOT NULL REFERENCES users CHECK (delegate_id <> approver_id),
      delegate_name text NOT NULL,
      starts_on date NOT NULL,
      ends_on date NOT NULL CHECK (ends_on >= starts_on),
      revoked boolean NOT NULL,
      division_ids uuid[] NOT NULL,
      aboard uuid[] NOT NULL,
      EXCLUDE USING gist (approver_id WITH =, daterange(starts_on, ends_on, '[]') WITH &&) WHERE (NOT revoked)
    );
    CREATE INDEX ON delegations (starts_on, id);
    CREATE INDEX ON delegations (ends_on);
  `;
}
