import { Migration } from '@fairlead/service-kit';

export class CustomerQuotes1790000000870 extends Migration {
  readonly name = 'CustomerQuotes1790000000870';

  protected readonly sql = `
    CREATE TABLE customer_quotes (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      number label NOT NULL UNIQUE,
      status text NOT NULL,
      customer_id uuid NOT NULL REFERENCES customers,
      customer_name text NOT NULL,
      division_id uuid,
      division_name text,
      vessel_asset_id uuid,
      owner jsonb NOT NULL,
      rates jsonb NOT NULL,
      harbour_job jsonb,
      pencilled jsonb NOT NULL,
      revision integer NOT NULL,
      title text NOT NULL,
      issued_on date,
      valid_until date NOT NULL,
      starts_on date NOT NULL,
      ends_on date NOT NULL CHECK (ends_on >= starts_on),
      currency text NOT NULL,
      tax_rate numeric NOT NULL,
      prices jsonb NOT NULL,
      net numeric NOT NULL,
      tax numeric NOT NULL,
      total numeric NOT NULL,
      terms text,
      issued jsonb NOT NULL,
      sent jsonb,
      reason text,
      contract_id uuid UNIQUE REFERENCES contracts,
      contract_number text,
      job_id uuid,
      job_number text,
      CHECK ((status = 'accepted') = (contract_id IS NOT NULL))
    );
    CREATE INDEX ON customer_quotes (number, id);
    CREATE INDEX ON customer_quotes (valid_until, id);
    CREATE INDEX ON customer_quotes (starts_on, id);
    CREATE INDEX ON customer_quotes (customer_id);

    ALTER TABLE contracts ADD for_one_job boolean NOT NULL DEFAULT false;
  `;
}
