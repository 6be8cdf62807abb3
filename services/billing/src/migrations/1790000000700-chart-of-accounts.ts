import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

/** Code, name, type, group and role. The accounts whose codes could be set before come first. */
const CHART = `
  ('1000', 'Bank', 'asset', 'Bank and cash', 'bank'),
  ('1200', 'Receivables', 'asset', 'Owed to us', 'receivables'),
  ('1400', 'Stock', 'asset', 'Stock', 'stock'),
  ('1410', 'Stock in transit', 'asset', 'Stock', 'stock-in-transit'),
  ('1500', 'Tax on purchases', 'asset', 'Owed to us', 'tax-paid'),
  ('2000', 'Payables', 'liability', 'Owed to vendors', 'payables'),
  ('2100', 'Goods received, not billed', 'liability', 'Owed to vendors', 'received-not-billed'),
  ('2110', 'Services received, not billed', 'liability', 'Owed to vendors', 'services-not-billed'),
  ('2200', 'Tax on sales', 'liability', 'Other debts', 'tax-charged'),
  ('3900', 'Opening balances', 'equity', 'Equity', 'opening-balances'),
  ('4000', 'Revenue', 'income', 'Revenue', 'revenue'),
  ('5000', 'Parts and stores used', 'expense', 'Stores', 'stock-used'),
  ('5100', 'Stock differences and scrap', 'expense', 'Stores', 'stock-differences'),
  ('5200', 'Purchase price differences', 'expense', 'Stores', 'price-differences'),
  ('5300', 'Fuel burnt', 'expense', 'Fuel', 'fuel'),
  ('6000', 'Services and other costs', 'expense', 'Services', 'expenses'),
  ('6100', 'Own labour', 'expense', 'Repairs', 'labour'),
  ('6200', 'Insurance', 'expense', 'Insurance', 'insurance'),
  ('6800', 'Write-offs', 'expense', 'Overheads', 'write-offs'),
  ('6900', 'Costs allocated', 'expense', 'Overheads', 'costs-allocated'),
  ('7000', 'Exchange gain or loss', 'expense', 'Finance', 'exchange-differences')`;

const ADDED = `
  ('1210', 'Revaluation of receivables', 'asset', 'Owed to us', 'receivables-revalued'),
  ('1300', 'Work done, not invoiced', 'asset', 'Owed to us', 'accrued-income'),
  ('1310', 'Paid in advance', 'asset', 'Owed to us', 'prepaid'),
  ('1320', 'Proceeds of assets sold', 'asset', 'Owed to us', 'disposal-proceeds'),
  ('1700', 'Vessels and equipment', 'asset', 'Fixed assets', 'fixed-assets'),
  ('1790', 'Accumulated depreciation', 'asset', 'Fixed assets', 'accumulated-depreciation'),
  ('2010', 'Revaluation of payables', 'liability', 'Owed to vendors', 'payables-revalued'),
  ('2300', 'Accrued costs', 'liability', 'Other debts', NULL),
  ('2400', 'Wages and taxes owed', 'liability', 'Other debts', NULL),
  ('2700', 'Loans', 'liability', 'Loans', NULL),
  ('3000', 'Capital', 'equity', 'Equity', NULL),
  ('3100', 'Retained earnings', 'equity', 'Equity', 'retained-earnings'),
  ('4100', 'Costs recharged', 'income', 'Revenue', NULL),
  ('4900', 'Other income', 'income', 'Other income', NULL),
  ('5010', 'Lubricants', 'expense', 'Stores', NULL),
  ('5400', 'Crew wages', 'expense', 'Crew', NULL),
  ('5410', 'Crew travel and training', 'expense', 'Crew', NULL),
  ('5420', 'Provisions', 'expense', 'Crew', NULL),
  ('5500', 'Repairs and maintenance', 'expense', 'Repairs', NULL),
  ('5600', 'Docking', 'expense', 'Docking', NULL),
  ('5610', 'Surveys and class', 'expense', 'Docking', NULL),
  ('6010', 'Port dues and pilotage', 'expense', 'Services', NULL),
  ('6500', 'Office and shore staff', 'expense', 'Overheads', NULL),
  ('6700', 'Depreciation', 'expense', 'Depreciation', 'depreciation'),
  ('7010', 'Unrealised exchange gain or loss', 'expense', 'Finance', 'unrealised-exchange'),
  ('7100', 'Bank charges', 'expense', 'Finance', 'bank-charges'),
  ('7110', 'Interest', 'expense', 'Finance', NULL),
  ('7200', 'Gain or loss on disposal', 'expense', 'Depreciation', 'disposals')`;

const COLUMNS = 'id, version, created_at, updated_at, code, name, type, heading, roles';
const MAY_CHANGE = `'{version,updated_at,status,balance,base_balance,open_since,reason,paid,credited,written_off,
  cleared_by,release_reason,mismatches,spread_from,spread_to}'::text[]`;

/**
 * Stored lines of the journal stay as they are. One that names no account is on the account that has its role. Roles
 * that were given one code share one account.
 */
export class ChartOfAccounts1790000000700 extends Migration {
  readonly name = 'ChartOfAccounts1790000000700';

  protected readonly sql = `
    CREATE TABLE accounts (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL DEFAULT true,
      type text NOT NULL,
      heading text,
      roles text[] NOT NULL,
      cash boolean NOT NULL DEFAULT false,
      item_categories text[] NOT NULL DEFAULT '{}',
      work_kinds text[] NOT NULL DEFAULT '{}'
    );
    CREATE UNIQUE INDEX accounts_code ON accounts (lower(code));

    INSERT INTO accounts (${COLUMNS})
    SELECT gen_random_uuid(), 1, now(), now(), min(own_code), (array_agg(name ORDER BY code))[1],
      (array_agg(type ORDER BY code))[1], (array_agg(heading ORDER BY code))[1], array_agg(role ORDER BY code)
    FROM (VALUES ${CHART}) AS usual (code, name, type, heading, role),
      LATERAL (SELECT coalesce(account_codes ->> role, code) AS own_code FROM billing_settings) AS own
    GROUP BY lower(own_code);

    INSERT INTO accounts (${COLUMNS})
    SELECT gen_random_uuid(), 1, now(), now(), CASE WHEN is_taken THEN code || '-' || role ELSE code END,
      name, type, heading, array_remove(ARRAY[role], NULL)
    FROM (VALUES ${ADDED}) AS usual (code, name, type, heading, role),
      LATERAL (SELECT EXISTS (SELECT FROM accounts WHERE accounts.code = usual.code) AS is_taken) AS clash
    WHERE role IS NOT NULL OR NOT is_taken;

    -- Books that are in use go on posting where they did.
    UPDATE accounts SET work_kinds = '{preventive,corrective,inspection}'
    WHERE code = '5500' AND roles = '{}' AND NOT EXISTS (SELECT FROM postings);
    UPDATE accounts SET cash = true WHERE 'bank' = ANY(roles);

    ALTER TABLE billing_settings DROP account_codes, ADD year_start_month integer NOT NULL DEFAULT 1;
    ALTER TABLE postings ADD account_id uuid, ADD charged_account_id uuid;
    CREATE INDEX ON postings (account_id, date, id) WHERE account_id IS NOT NULL;
    ALTER TABLE invoice_lines ADD account_id uuid REFERENCES accounts;
    ALTER TABLE vendor_bill_lines ADD account_id uuid REFERENCES accounts;
    ALTER TABLE contract_rates ADD account_id uuid REFERENCES accounts;
    ALTER TABLE copied_work_orders ADD kind text;
    CREATE TABLE copied_item_categories (id uuid PRIMARY KEY, version integer NOT NULL, category text);
    CREATE TABLE order_goods (
      purchase_order_id uuid NOT NULL,
      account_id uuid,
      share_from numeric NOT NULL,
      share_to numeric NOT NULL,
      aboard_id uuid,
      for_asset_id uuid
    );
    CREATE INDEX ON order_goods (purchase_order_id);

    ALTER TABLE vendor_bills ADD spread_from date, ADD spread_to date CHECK (spread_to >= spread_from);
    DROP TRIGGER frozen ON vendor_bills;
    CREATE TRIGGER frozen BEFORE UPDATE ON vendor_bills FOR EACH ROW
      WHEN (OLD.status <> 'pending' AND to_jsonb(OLD) - ${MAY_CHANGE} <> to_jsonb(NEW) - ${MAY_CHANGE})
      EXECUTE FUNCTION refuse_change();
    CREATE INDEX ON vendor_bills (cost_id) WHERE spread_from IS NOT NULL;
  `;
}
