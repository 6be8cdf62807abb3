import type { Invariant } from '@fairlead/service-kit';

const openItems = ['invoices', 'vendor_bills', 'payments']
  .map((table) => `SELECT id, number, total, balance FROM ${table} WHERE open_since IS NOT NULL`)
  .join(' UNION ALL ');

export const invariants: Invariant[] = [
  {
    name: 'The balance of each invoice, bill and payment is its total less what is set against it',
    faults: `
      WITH settled AS (
        SELECT item AS id, sum(amount) AS amount FROM settlements, unnest(ARRAY[debt_id, credit_id]) AS item
        WHERE reversed_on IS NULL GROUP BY item
      )
      SELECT format('%s of %s has a balance of %s, with %s set against it', number, total, balance, coalesce(amount, 0)) AS fault
      FROM (${openItems}) AS item LEFT JOIN settled USING (id)
      WHERE balance <> total - coalesce(amount, 0)`,
  },
  {
    name: 'Each journal entry balances',
    faults: `
      SELECT format('The entry for %s is out by %s', min(document_number), sum(amount)) AS fault
      FROM postings GROUP BY entry_id HAVING sum(amount) <> 0`,
  },
];
