import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

const openItem = `
  ${record},
  date date NOT NULL,
  party_id uuid NOT NULL,
  party_name label NOT NULL,
  division_id uuid,
  aboard_id uuid,
  division_name text,
  currency text NOT NULL,
  exchange_rate numeric CHECK (exchange_rate > 0),
  total numeric NOT NULL,
  balance numeric NOT NULL CHECK (balance BETWEEN 0 AND total),
  base_balance numeric NOT NULL CHECK (base_balance >= 0),
  open_since date,
  note text,
  reason text`;

const work = `
  job_id uuid,
  job_number text,
  asset_id uuid,
  asset_name text`;

const pricedDocument = `
  ${openItem},
  ${work},
  due_on date NOT NULL CHECK (due_on >= date),
  contract_id uuid REFERENCES contracts,
  prices_include_tax boolean NOT NULL,
  net numeric NOT NULL,
  tax numeric NOT NULL CHECK (net + tax = total),
  taxes jsonb NOT NULL,
  paid numeric NOT NULL,
  credited numeric NOT NULL,
  written_off numeric NOT NULL,
  credit_for_id uuid,
  credit_for_number text`;

const pricedLine = (table: string): string => `
  id uuid PRIMARY KEY,
  document_id uuid NOT NULL REFERENCES ${table},
  position integer NOT NULL,
  description text NOT NULL,
  quantity numeric NOT NULL CHECK (quantity > 0),
  unit text,
  unit_price numeric NOT NULL CHECK (unit_price >= 0),
  discount_rate numeric NOT NULL,
  tax_rate numeric NOT NULL,
  amount numeric NOT NULL,
  net numeric NOT NULL,
  credited_line_id uuid,
  credited_quantity numeric`;

const listed = (table: string): string => `
  CREATE INDEX ON ${table} (date, id);
  CREATE INDEX ON ${table} (party_name, id);
  CREATE INDEX ON ${table} (total, id);
  CREATE INDEX ON ${table} (party_id, date, id);
  CREATE INDEX ON ${table} (division_id, date, id);
  CREATE INDEX ON ${table} (status, date, id);`;

const SETTLING = ['version', 'updated_at', 'status', 'balance', 'base_balance', 'open_since', 'reason'];
const TALLIES = [...SETTLING, 'paid', 'credited', 'written_off'];

/** Once `when` holds of a row, only the columns named can change. */
const frozen = (table: string, when: string, except: string[]): string => `
  CREATE TRIGGER frozen BEFORE UPDATE ON ${table} FOR EACH ROW
    WHEN (${when} AND to_jsonb(OLD) - '{${except.join()}}'::text[] <> to_jsonb(NEW) - '{${except.join()}}'::text[])
    EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER never_removed BEFORE DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION refuse_change();`;

export class Billing1790000000008 extends Migration {
  readonly name = 'Billing1790000000008';

  protected readonly sql = `
    CREATE TABLE billing_settings (
      ${record},
      country text,
      bank_account text,
      bic text,
      bank_details text,
      payment_terms_days integer NOT NULL DEFAULT 30,
      price_tolerance numeric NOT NULL DEFAULT 0,
      runs_issue boolean NOT NULL DEFAULT false,
      reminders_on boolean NOT NULL DEFAULT false,
      reminder_days integer[] NOT NULL DEFAULT '{7,21,45}',
      account_codes jsonb NOT NULL DEFAULT '{}'
    );
    INSERT INTO billing_settings VALUES ('00000000-0000-4000-8000-00000000b111', 1, now(), now());

    CREATE TABLE customers (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      email text,
      phone text,
      address text,
      country text,
      tax_number text,
      currency text,
      payment_terms_days integer CHECK (payment_terms_days >= 0)
    );
    CREATE UNIQUE INDEX customers_code ON customers (lower(code));
    CREATE INDEX ON customers (code, id);
    CREATE INDEX ON customers (name, id);
    CREATE INDEX ON customers USING gin (code gin_trgm_ops, name gin_trgm_ops, tax_number gin_trgm_ops);

    CREATE TABLE contracts (
      ${record},
      number text NOT NULL UNIQUE,
      title text NOT NULL,
      customer_id uuid REFERENCES customers,
      vendor_id uuid CHECK ((vendor_id IS NULL) <> (customer_id IS NULL)),
      party_name label NOT NULL,
      division_id uuid,
      aboard_id uuid,
      division_name text,
      customer_reference text,
      starts_on date NOT NULL,
      ends_on date CHECK (ends_on >= starts_on),
      notice_days integer,
      currency text NOT NULL,
      payment_terms_days integer,
      ceiling numeric,
      tax_rate numeric NOT NULL,
      markup_rate numeric NOT NULL,
      note text,
      owner jsonb NOT NULL
    );
    CREATE INDEX ON contracts (party_name, id);
    CREATE INDEX ON contracts (starts_on, id);
    CREATE INDEX ON contracts (coalesce(ends_on, '9999-12-31'), id);
    CREATE INDEX ON contracts (customer_id);
    CREATE INDEX ON contracts (vendor_id);
    CREATE INDEX ON contracts USING gin (number gin_trgm_ops, title gin_trgm_ops, party_name gin_trgm_ops);

    CREATE TABLE contract_rates (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES contracts,
      position integer NOT NULL,
      kind text NOT NULL,
      first_day date,
      last_day date CHECK (last_day >= first_day),
      asset_id uuid,
      asset_name text,
      activity text,
      name text,
      unit text,
      price numeric,
      percent numeric,
      hours numeric,
      per text,
      anchor_on date,
      in_arrears boolean NOT NULL
    );
    CREATE INDEX ON contract_rates (document_id, kind);

    CREATE TABLE invoices (
      ${pricedDocument},
      status text NOT NULL,
      number text UNIQUE CHECK (number IS NOT NULL OR status IN ('draft', 'void')),
      origin text NOT NULL,
      contract_number text,
      customer_reference text,
      terms_days integer,
      tax_exemption text,
      parties jsonb,
      logs jsonb NOT NULL,
      claim text,
      sent jsonb,
      reminded_on date,
      FOREIGN KEY (party_id) REFERENCES customers,
      FOREIGN KEY (credit_for_id) REFERENCES invoices
    );
    ${listed('invoices')}
    CREATE INDEX ON invoices (coalesce(number, ''), id);
    CREATE INDEX ON invoices (due_on, id);
    CREATE INDEX ON invoices (contract_id, date, id);
    CREATE INDEX ON invoices (credit_for_id) WHERE credit_for_id IS NOT NULL;
    CREATE INDEX ON invoices (updated_at) WHERE claim IS NOT NULL;
    CREATE INDEX ON invoices USING gin (number gin_trgm_ops, party_name gin_trgm_ops, customer_reference gin_trgm_ops);
    ${frozen('invoices', "OLD.status <> 'draft'", [...TALLIES, 'claim', 'sent', 'reminded_on'])}

    CREATE TABLE invoice_lines (
      ${pricedLine('invoices')},
      ${work},
      charge text,
      log_id uuid
    );
    CREATE INDEX ON invoice_lines (document_id);
    CREATE INDEX ON invoice_lines (job_id) WHERE job_id IS NOT NULL;
    CREATE INDEX ON invoice_lines (asset_id) WHERE asset_id IS NOT NULL;

    CREATE FUNCTION refuse_unless_draft() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF (SELECT status FROM billing.invoices WHERE id = OLD.document_id) <> 'draft' THEN
        RAISE EXCEPTION 'invoice_lines is append-only';
      END IF;
      RETURN NULL;
    END $$;
    CREATE TRIGGER frozen AFTER UPDATE OR DELETE ON invoice_lines FOR EACH ROW EXECUTE FUNCTION refuse_unless_draft();

    -- What the invoices that are not void have billed.
    CREATE TABLE billed_sources (
      invoice_id uuid NOT NULL REFERENCES invoices,
      contract_id uuid NOT NULL REFERENCES contracts,
      source text NOT NULL,
      first_day date,
      last_day date,
      allowance text,
      allowance_minutes integer,
      CONSTRAINT billed_once EXCLUDE USING gist (source WITH =, daterange(first_day, last_day, '[]') WITH &&)
    );
    CREATE INDEX ON billed_sources (invoice_id);
    CREATE INDEX ON billed_sources (source);
    CREATE INDEX ON billed_sources (contract_id, allowance) WHERE allowance IS NOT NULL;

    CREATE TABLE vendor_bills (
      ${pricedDocument},
      status text NOT NULL,
      number text NOT NULL UNIQUE,
      vendor_number label NOT NULL,
      purchase_order_id uuid,
      order_number text,
      entered_by jsonb NOT NULL,
      cleared_by jsonb,
      release_reason text,
      mismatches text[] NOT NULL,
      FOREIGN KEY (credit_for_id) REFERENCES vendor_bills
    );
    ${listed('vendor_bills')}
    CREATE UNIQUE INDEX vendor_numbers_are_unique
      ON vendor_bills (party_id, (credit_for_id IS NULL), lower(replace(vendor_number, ' ', ''))) WHERE status <> 'void';
    CREATE INDEX ON vendor_bills (due_on, id);
    CREATE INDEX ON vendor_bills (purchase_order_id);
    CREATE INDEX ON vendor_bills (contract_id);
    CREATE INDEX ON vendor_bills (job_id);
    CREATE INDEX ON vendor_bills (asset_id);
    CREATE INDEX ON vendor_bills (credit_for_id) WHERE credit_for_id IS NOT NULL;
    CREATE INDEX ON vendor_bills USING gin (
      number gin_trgm_ops, vendor_number gin_trgm_ops, party_name gin_trgm_ops, order_number gin_trgm_ops
    );
    ${frozen('vendor_bills', "OLD.status <> 'pending'", [...TALLIES, 'cleared_by', 'release_reason', 'mismatches'])}

    CREATE TABLE vendor_bill_lines (
      ${pricedLine('vendor_bills')},
      order_line_id uuid,
      stock_value numeric
    );
    CREATE INDEX ON vendor_bill_lines (document_id);
    ${frozen('vendor_bill_lines', 'true', [])}

    CREATE TABLE payments (
      ${openItem},
      number text NOT NULL UNIQUE,
      status text NOT NULL,
      side text NOT NULL,
      refund boolean NOT NULL,
      method text NOT NULL,
      reference text
    );
    ${listed('payments')}
    CREATE INDEX ON payments (date, id) WHERE balance > 0;
    CREATE INDEX ON payments USING gin (number gin_trgm_ops, party_name gin_trgm_ops, reference gin_trgm_ops);
    ${frozen('payments', 'true', SETTLING)}

    CREATE TABLE settlements (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      date date NOT NULL,
      amount numeric NOT NULL CHECK (amount > 0),
      debt_id uuid NOT NULL,
      debt jsonb NOT NULL,
      debt_base numeric NOT NULL,
      credit_id uuid,
      credit jsonb,
      credit_base numeric NOT NULL,
      exchange_difference numeric NOT NULL,
      reason text,
      reversed_on date CHECK (reversed_on >= date)
    );
    CREATE INDEX ON settlements (debt_id);
    CREATE INDEX ON settlements (credit_id);
    ${frozen('settlements', 'true', ['reversed_on', 'reason'])}

    CREATE TABLE journal_exports (
      ${record},
      number text NOT NULL UNIQUE,
      through date NOT NULL,
      line_count integer NOT NULL,
      debit numeric NOT NULL,
      credit numeric NOT NULL CHECK (credit = debit),
      exported_by jsonb NOT NULL
    );

    CREATE TABLE postings (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      entry_id uuid NOT NULL,
      date date NOT NULL,
      kind text NOT NULL,
      internal boolean NOT NULL,
      document_id uuid NOT NULL,
      document_number text NOT NULL,
      document_page text NOT NULL,
      division_id uuid,
      aboard_id uuid,
      party_id uuid,
      party_name label,
      account text NOT NULL,
      amount numeric NOT NULL,
      currency text,
      foreign_amount numeric,
      due_on date,
      tax_rate numeric,
      contract_id uuid,
      job_id uuid,
      asset_id uuid,
      asset_name label,
      export_id uuid REFERENCES journal_exports DEFERRABLE INITIALLY DEFERRED,
      account_code text
    );
    CREATE INDEX ON postings (entry_id);
    CREATE INDEX ON postings (date, id);
    CREATE INDEX ON postings (account, date, id);
    CREATE INDEX ON postings (party_id, account, date);
    CREATE INDEX ON postings (contract_id) WHERE contract_id IS NOT NULL;
    CREATE INDEX ON postings (job_id) WHERE job_id IS NOT NULL;
    CREATE INDEX ON postings (export_id, date, id);
    ${frozen('postings', 'true', ['export_id', 'account_code'])}
  `;
}
