import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class Identity1790000000001 extends Migration {
  readonly name = 'Identity1790000000001';

  protected readonly sql = `
    CREATE TABLE company (
      ${record},
      name label NOT NULL,
      base_currency text NOT NULL,
      time_zone text NOT NULL
    );
    CREATE UNIQUE INDEX company_is_one ON company ((true));

    CREATE TABLE divisions (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL
    );
    CREATE UNIQUE INDEX divisions_code ON divisions (lower(code));

    CREATE TABLE users (
      ${record},
      email label NOT NULL CONSTRAINT users_email UNIQUE,
      first_name text NOT NULL,
      last_name text NOT NULL,
      name label NOT NULL,
      roles text[] NOT NULL,
      division_ids uuid[] NOT NULL,
      vessel_asset_ids uuid[] NOT NULL,
      active boolean NOT NULL,
      password_hash text NOT NULL
    );
    CREATE INDEX ON users (name, id);

    CREATE TABLE sessions (
      ${record},
      user_id uuid NOT NULL REFERENCES users,
      user_name text NOT NULL,
      ended_at timestamptz
    );
    CREATE INDEX ON sessions (user_id, created_at);

    CREATE TABLE refresh_tokens (
      digest text PRIMARY KEY,
      session_id uuid NOT NULL REFERENCES sessions,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON refresh_tokens (expires_at);
  `;
}
