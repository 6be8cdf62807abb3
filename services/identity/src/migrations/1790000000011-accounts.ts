import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class Accounts1790000000011 extends Migration {
  readonly name = 'Accounts1790000000011';

  protected readonly sql = `
    ALTER TABLE company
      ADD address text,
      ADD tax_number text,
      ADD sign_up text NOT NULL DEFAULT 'open' CHECK (sign_up IN ('open', 'domains', 'closed')),
      ADD sign_up_domains text[] NOT NULL DEFAULT '{}',
      ADD numbering jsonb NOT NULL DEFAULT '{}',
      ADD logo_digest text;
    CREATE TABLE company_logo (data_url text NOT NULL);
    CREATE UNIQUE INDEX ON company_logo ((true));

    ALTER TABLE users
      ALTER password_hash DROP NOT NULL,
      ADD phone text,
      ADD two_factor boolean NOT NULL DEFAULT false,
      ADD provider_subject text UNIQUE;
    CREATE INDEX ON users (phone);

    ALTER TABLE sessions ADD device text NOT NULL DEFAULT '', ADD address text NOT NULL DEFAULT '';
    ALTER TABLE refresh_tokens ADD issued_at timestamptz NOT NULL DEFAULT now(), ADD spent_at timestamptz;
    CREATE INDEX ON refresh_tokens (session_id, issued_at);

    CREATE TABLE roles (
      ${record},
      key text NOT NULL UNIQUE,
      name label NOT NULL,
      description text NOT NULL,
      permissions text[] NOT NULL,
      built_in boolean NOT NULL,
      requires_two_factor boolean NOT NULL
    );
    INSERT INTO roles
    SELECT gen_random_uuid(), 1, now(), now(), key, key, '', '{}', true, false
    FROM unnest('{admin,buyer,approver,storekeeper,maintainer,accountant,crewing,master,auditor}'::text[]) AS key;

    CREATE TABLE links (
      digest text PRIMARY KEY,
      purpose text NOT NULL,
      email text NOT NULL,
      user_id uuid REFERENCES users,
      applicant jsonb,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON links (email);
    CREATE INDEX ON links (user_id);

    CREATE TABLE mail_requests (email text, address text, asked_at timestamptz NOT NULL);
    CREATE INDEX ON mail_requests (email, asked_at);
    CREATE INDEX ON mail_requests (address, asked_at);

    CREATE TABLE sign_in_attempts (${record}, account text NOT NULL, address text NOT NULL, reason text NOT NULL);
    CREATE INDEX ON sign_in_attempts (account, created_at);
    CREATE INDEX ON sign_in_attempts (address, created_at);

    CREATE TABLE known_addresses (
      user_id uuid REFERENCES users,
      address text,
      proven_at timestamptz NOT NULL,
      PRIMARY KEY (user_id, address)
    );

    CREATE TABLE second_factors (
      user_id uuid PRIMARY KEY REFERENCES users,
      sealed_secret bytea NOT NULL,
      last_step integer NOT NULL,
      recovery_digests text[] NOT NULL
    );

    CREATE TABLE api_keys (
      ${record},
      name label NOT NULL,
      digest text NOT NULL UNIQUE,
      ending text NOT NULL,
      role text NOT NULL,
      division_ids uuid[] NOT NULL,
      expires_on date NOT NULL,
      revoked boolean NOT NULL,
      created_by jsonb NOT NULL
    );
    CREATE TABLE api_key_uses (api_key_id uuid PRIMARY KEY REFERENCES api_keys, used_at timestamptz NOT NULL);

    CREATE TABLE currencies (${record}, code text NOT NULL CONSTRAINT currencies_code UNIQUE, active boolean NOT NULL);
    CREATE TABLE exchange_rates (
      ${record},
      currency text NOT NULL REFERENCES currencies (code),
      date date NOT NULL,
      rate numeric NOT NULL CHECK (rate > 0),
      CONSTRAINT exchange_rates_day UNIQUE (currency, date)
    );
    CREATE INDEX ON exchange_rates (date, id);

    CREATE TABLE tax_rates (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      rate numeric NOT NULL CHECK (rate BETWEEN 0 AND 100)
    );
    CREATE UNIQUE INDEX tax_rates_code ON tax_rates (lower(code));
  `;
}
