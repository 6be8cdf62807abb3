import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

const line = (table: string): string => `
  id uuid PRIMARY KEY,
  document_id uuid NOT NULL REFERENCES ${table} ON DELETE CASCADE,
  position integer NOT NULL,
  account_id uuid NOT NULL REFERENCES accounts`;

const MAY_CHANGE = "'{version,updated_at,status,reason,next_on,repeats}'::text[]";

export class EntriesBudgetsBank1790000000701 extends Migration {
  readonly name = 'EntriesBudgetsBank1790000000701';

  protected readonly sql = `
    CREATE TABLE journal_entries (
      ${record},
      number text NOT NULL UNIQUE,
      date date NOT NULL,
      description text NOT NULL,
      origin text NOT NULL,
      status text NOT NULL,
      total numeric NOT NULL,
      reverses_on date,
      repeat_every text,
      repeat_until date,
      repeats integer NOT NULL,
      next_on date,
      repeat_of jsonb,
      reason text
    );
    CREATE INDEX ON journal_entries (date, id);
    CREATE INDEX ON journal_entries (next_on) WHERE next_on IS NOT NULL;
    CREATE TRIGGER frozen BEFORE UPDATE ON journal_entries FOR EACH ROW
      WHEN (to_jsonb(OLD) - ${MAY_CHANGE} <> to_jsonb(NEW) - ${MAY_CHANGE}) EXECUTE FUNCTION refuse_change();
    CREATE TABLE journal_entry_lines (
      ${line('journal_entries')},
      account_code text NOT NULL,
      account_name text NOT NULL,
      description text,
      amount numeric NOT NULL,
      currency text,
      foreign_amount numeric,
      division_id uuid,
      division_name text,
      vessel_asset_id uuid,
      asset_id uuid,
      asset_name text,
      job_id uuid,
      job_number text
    );
    CREATE INDEX ON journal_entry_lines (document_id);
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON journal_entry_lines FOR EACH ROW EXECUTE FUNCTION refuse_change();

    CREATE TABLE month_ends (
      ${record},
      month text NOT NULL UNIQUE,
      depreciation numeric,
      revaluation numeric,
      accrual numeric,
      proceeds jsonb NOT NULL
    );

    CREATE TABLE budgets (
      ${record},
      year integer NOT NULL,
      name label NOT NULL,
      vessel_asset_id uuid,
      division_id uuid,
      revision integer NOT NULL,
      total numeric NOT NULL,
      revisions jsonb NOT NULL
    );
    CREATE UNIQUE INDEX one_budget_a_year ON budgets (year, coalesce(CAST(coalesce(vessel_asset_id, division_id) AS text), ''));
    CREATE TABLE budget_lines (${line('budgets')}, amount numeric NOT NULL, months jsonb NOT NULL);
    CREATE INDEX ON budget_lines (document_id);

    CREATE TABLE bank_accounts (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      kind text NOT NULL,
      currency text NOT NULL,
      number text,
      account_id uuid NOT NULL UNIQUE REFERENCES accounts,
      rules jsonb NOT NULL,
      sheet_layouts jsonb NOT NULL,
      last_import text
    );
    CREATE UNIQUE INDEX bank_accounts_code ON bank_accounts (lower(code));
    ALTER TABLE payments ADD bank_account_id uuid REFERENCES bank_accounts, ADD bank_account_name text;

    CREATE TABLE bank_statements (
      id uuid PRIMARY KEY,
      bank_account_id uuid NOT NULL REFERENCES bank_accounts,
      import_id uuid NOT NULL,
      format text NOT NULL,
      first_day date NOT NULL,
      last_day date NOT NULL,
      reference text,
      file_name text,
      opening numeric,
      closing numeric,
      line_count integer NOT NULL,
      overlap numeric NOT NULL
    );
    CREATE INDEX ON bank_statements (bank_account_id, last_day);

    CREATE TABLE bank_transactions (
      ${record},
      bank_account_id uuid NOT NULL REFERENCES bank_accounts,
      statement_id uuid NOT NULL REFERENCES bank_statements,
      date date NOT NULL,
      amount numeric NOT NULL,
      currency text NOT NULL,
      name text,
      counter_account text,
      text text NOT NULL,
      bank_reference text,
      foreign_currency text,
      foreign_amount numeric,
      status text NOT NULL,
      matched_to jsonb NOT NULL,
      posted jsonb NOT NULL,
      counterpart_id uuid
    );
    CREATE INDEX ON bank_transactions (bank_account_id, date, id);
    CREATE INDEX ON bank_transactions (date, id) WHERE status = 'unmatched';
    CREATE INDEX ON bank_transactions (statement_id);

    CREATE TABLE bank_clearings (
      transaction_id uuid NOT NULL REFERENCES bank_transactions,
      bank_account_id uuid NOT NULL,
      document_id uuid NOT NULL,
      amount numeric NOT NULL,
      cleared_on date NOT NULL,
      PRIMARY KEY (transaction_id, document_id)
    );
    CREATE INDEX ON bank_clearings (bank_account_id, document_id);
  `;
}
