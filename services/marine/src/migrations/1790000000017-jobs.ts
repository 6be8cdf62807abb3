import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class Jobs1790000000017 extends Migration {
  readonly name = 'Jobs1790000000017';

  protected readonly sql = `
    CREATE TABLE jobs (
      ${record},
      number label NOT NULL UNIQUE,
      title label NOT NULL,
      status text NOT NULL,
      customer_id uuid NOT NULL,
      contract_id uuid,
      contract_number text,
      site_id uuid,
      division_id uuid,
      division_ids uuid[] NOT NULL,
      aboard_ids uuid[] NOT NULL,
      starts_on date NOT NULL,
      ends_on date NOT NULL CHECK (ends_on >= starts_on),
      note text,
      reason text,
      override jsonb,
      completed_on date
    );
    CREATE INDEX ON jobs (starts_on, id);
    CREATE INDEX ON jobs (status);
    CREATE INDEX ON jobs (customer_id);
    CREATE INDEX ON jobs (contract_id);

    CREATE TABLE bookings (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES jobs,
      position integer NOT NULL,
      asset_id uuid NOT NULL,
      aboard_id uuid,
      division_id uuid,
      is_vessel boolean NOT NULL,
      basis text NOT NULL,
      starts_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL CHECK (ends_at > starts_at),
      first_day date NOT NULL,
      last_day date NOT NULL,
      released boolean NOT NULL,
      on_hire_on date,
      off_hire_on date CHECK (off_hire_on >= on_hire_on),
      EXCLUDE USING gist (asset_id WITH =, tstzrange(starts_at, ends_at) WITH &&) WHERE (NOT released) DEFERRABLE
    );
    CREATE INDEX ON bookings (document_id);
    CREATE INDEX ON bookings (asset_id, last_day);
    CREATE INDEX ON bookings (last_day);

    CREATE TABLE job_costs (
      id uuid PRIMARY KEY,
      job_id uuid NOT NULL,
      origin_id uuid NOT NULL,
      asset_id uuid,
      kind text NOT NULL,
      date date NOT NULL,
      amount numeric NOT NULL,
      document_number text NOT NULL,
      document_page text NOT NULL
    );
    CREATE INDEX ON job_costs (job_id);

    CREATE TABLE job_logs (
      ${record},
      asset_id uuid NOT NULL,
      asset_code label NOT NULL,
      asset_name label NOT NULL,
      aboard_id uuid,
      division_id uuid,
      date date NOT NULL,
      status text NOT NULL,
      day_minutes integer NOT NULL,
      activities jsonb NOT NULL,
      job_numbers text NOT NULL,
      quantities jsonb NOT NULL,
      dials jsonb NOT NULL,
      dials_at timestamptz,
      fuel jsonb,
      tank jsonb,
      weather text,
      wind_force integer,
      wave_height numeric,
      crew_aboard integer,
      passengers integer,
      remarks text,
      submitted_by jsonb,
      approved_by jsonb,
      approved_at timestamptz,
      reason text,
      UNIQUE (asset_id, date)
    );
    CREATE INDEX ON job_logs (date, id);
    CREATE INDEX ON job_logs (asset_name, id);
    CREATE INDEX ON job_logs (status, date);

    CREATE TABLE log_shares (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES job_logs ON DELETE CASCADE,
      position integer NOT NULL,
      job_id uuid NOT NULL REFERENCES jobs,
      job_number text NOT NULL,
      minutes integer NOT NULL,
      invoice_id uuid,
      UNIQUE (document_id, job_id)
    );
    CREATE INDEX ON log_shares (job_id);
    CREATE INDEX ON log_shares (invoice_id);

    CREATE TABLE invoice_claims (invoice_id uuid PRIMARY KEY, agreed boolean NOT NULL);`;
}
