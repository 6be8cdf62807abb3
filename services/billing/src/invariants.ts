import type { Invariant } from '@fairlead/service-kit';
import { MATCH_ENTRY } from './bill-matches/charges';
import { RECHARGES } from './earnings/costs-to-recharge';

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
  {
    name: 'Receivables and payables equal what is open on them',
    faults: `
      SELECT format('The account for %s stands at %s, and its open items at %s', side, sum(booked), sum(owed)) AS fault FROM (
        SELECT account AS side, amount AS booked, 0 AS owed FROM postings WHERE account IN ('receivables', 'payables')
        UNION ALL SELECT 'receivables', 0, CASE WHEN credit_for_id IS NULL THEN base_balance ELSE -base_balance END FROM invoices
        UNION ALL SELECT 'payables', 0, CASE WHEN credit_for_id IS NULL THEN -base_balance ELSE base_balance END FROM vendor_bills
        UNION ALL SELECT side, 0, CASE WHEN (side = 'receivables') = refund THEN base_balance ELSE -base_balance END FROM payments
      ) AS entry GROUP BY side HAVING sum(booked) <> sum(owed)`,
  },
  {
    name: 'What each bank line is matched to adds up to it',
    faults: `
      SELECT format('The line of %s on %s is matched to %s', line.amount, line.date, coalesce(sum(cleared.amount), 0)) AS fault
      FROM bank_transactions AS line LEFT JOIN bank_clearings AS cleared ON cleared.transaction_id = line.id GROUP BY line.id
      HAVING coalesce(sum(cleared.amount), 0) <> CASE line.status WHEN 'matched' THEN line.amount ELSE 0 END`,
  },
  {
    name: 'Each cost in the journal is in the cost reports, with the document that it came from',
    faults: `
      SELECT format('%s has %s on %s, which no report sums', document_number, amount, account) AS fault FROM postings
      WHERE account IN ('stock-used', 'expenses', 'fuel', 'labour', 'insurance') AND (cost_kind IS NULL OR cost_id IS NULL)`,
  },
  {
    name: 'A void invoice or bill leaves nothing in the journal',
    faults: `
      SELECT format('%s leaves %s on %s', min(document_number), sum(amount), account) AS fault FROM postings
      WHERE document_id IN (SELECT id FROM vendor_bills WHERE status = 'void' UNION ALL SELECT id FROM invoices WHERE status = 'void')
        AND kind NOT LIKE 'stock-%'
      GROUP BY document_id, account HAVING sum(amount) <> 0`,
  },
  {
    name: 'An order that is billed for all that was kept leaves nothing in received, not billed',
    faults: `
      WITH delivered AS (
        SELECT purchase_order_id, line.* FROM deliveries, jsonb_to_recordset(lines) AS line ("receiptLineId" uuid, quantity numeric, terms jsonb)
      ), entries AS (
        SELECT purchase_order_id, quantity,
               CAST(max(terms ->> 'orderLineId') OVER (PARTITION BY "receiptLineId") AS uuid) AS order_line_id FROM delivered
        UNION ALL
        SELECT line.purchase_order_id, coalesce(credited_quantity, -quantity), order_line_id
        FROM vendor_bill_lines AS line JOIN vendor_bills AS bill ON bill.id = document_id
        WHERE order_line_id IS NOT NULL AND status <> 'void'
      ), unequal AS (
        SELECT purchase_order_id FROM entries GROUP BY purchase_order_id, order_line_id HAVING sum(quantity) <> 0
      ), square AS (
        SELECT purchase_order_id FROM deliveries EXCEPT SELECT purchase_order_id FROM unequal
      )
      SELECT format('%s leaves %s', (SELECT min(order_number) FROM deliveries WHERE purchase_order_id = square.purchase_order_id), -sum(amount)) AS fault
      FROM postings JOIN square USING (purchase_order_id)
      WHERE account IN ('received-not-billed', 'services-not-billed')
        AND (kind NOT LIKE 'stock-%' OR document_id IN (SELECT id FROM deliveries))
      GROUP BY square.purchase_order_id, account HAVING sum(amount) <> 0`,
  },
  {
    name: 'A bill that sets the cost of fuel or of a premium is no cost beside it',
    faults: `
      SELECT format('%s pays for %s of fuel or premium, and %s is taken off it', min(number), sum(matched), sum(taken)) AS fault
      FROM (
        SELECT cost_id, document_number AS number, 0 AS matched, -amount AS taken FROM postings
        WHERE kind = '${MATCH_ENTRY}' AND cost_id IS NOT NULL
        UNION ALL SELECT cost_id, NULL, amount, 0 FROM bill_matches
      ) AS entry
      GROUP BY cost_id HAVING abs(sum(matched) - sum(taken)) > count(*) FILTER (WHERE matched > 0)`,
  },
  {
    name: 'Each cost is recharged once at most',
    faults: `
      SELECT format('%s is recharged for %s, and never cost more than %s. Give the rest back on the next invoice',
                    (SELECT min(document_number) FROM postings WHERE job_id = recharge.job_id AND cost_id = recharge.cost_id),
                    round(sum(charged), 3), max(cost_in_all)) AS fault
      FROM (${RECHARGES}) AS recharge GROUP BY cost_id, job_id HAVING round(sum(charged), 3) > max(cost_in_all)`,
  },
];
