import type { Invariant } from '@fairlead/service-kit';

const place = "items.code || ' in ' || warehouses.code";
const named = 'JOIN items ON items.id = item_id JOIN warehouses ON warehouses.id = warehouse_id';

function sumsOf(table: string, sums: string): string {
  return `LEFT JOIN (SELECT item_id, warehouse_id, ${sums} FROM ${table} GROUP BY 1, 2) AS summed
          USING (item_id, warehouse_id)`;
}

export const invariants: Invariant[] = [
  {
    name: 'Each balance is the sum of its movements',
    faults: `
      SELECT format('%s has %s worth %s, and its movements give %s worth %s',
                    ${place}, on_hand, value, coalesce(moved, 0), coalesce(worth, 0)) AS fault
      FROM balances ${sumsOf('movements', 'sum(quantity) AS moved, sum(value) AS worth')} ${named}
      WHERE on_hand <> coalesce(moved, 0) OR value <> coalesce(worth, 0)`,
  },
  {
    name: "Each day's totals are the sum of its movements",
    faults: `
      WITH entries AS (
        SELECT warehouse_id, effective_date, kind, bound_for, quantity, value FROM movements
        UNION ALL
        SELECT warehouse_id, effective_date, kind, bound_for, -quantity, -value FROM daily_movements
      )
      SELECT format('%s on %s is out by %s worth %s', code, effective_date, sum(quantity), sum(value)) AS fault
      FROM entries JOIN warehouses ON warehouses.id = warehouse_id
      GROUP BY code, effective_date, kind, bound_for HAVING sum(quantity) <> 0 OR sum(value) <> 0`,
  },
  {
    name: 'What a balance has reserved is the sum of its reservations',
    faults: `
      SELECT format('%s has %s reserved, and its reservations hold %s', ${place}, reserved, coalesce(held, 0)) AS fault
      FROM balances ${sumsOf('reservations', 'sum(quantity) AS held')} ${named}
      WHERE reserved <> coalesce(held, 0)`,
  },
  {
    name: 'The stock of a tracked item is the sum of its lots',
    faults: `
      SELECT format('%s has %s, and its lots have %s', ${place}, on_hand, coalesce(in_lots, 0)) AS fault
      FROM balances ${sumsOf('lots', 'sum(on_hand) AS in_lots')} ${named}
      WHERE tracking <> 'none' AND on_hand <> coalesce(in_lots, 0)`,
  },
  {
    name: 'What has arrived on an order is what its receipts accepted, less what went back for replacement',
    faults: `
      WITH entries AS (
        SELECT purchase_order_id AS id, order_line_id, accepted_quantity AS posted, 0 AS counted
        FROM goods_receipt_lines JOIN goods_receipts AS receipt ON receipt.id = document_id
        WHERE reversal IS NULL
        UNION ALL
        SELECT purchase_order_id, order_line_id, -returned_quantity, 0
        FROM vendor_return_lines JOIN vendor_returns AS sent_back ON sent_back.id = document_id
        WHERE reversal IS NULL AND outcome = 'replacement'
        UNION ALL
        SELECT id, key::uuid, 0, value::numeric FROM order_progress, jsonb_each_text(received)
      )
      SELECT format('A line of %s counts %s as arrived, and its receipts give %s', number, sum(counted), sum(posted)) AS fault
      FROM entries JOIN order_progress USING (id)
      GROUP BY number, order_line_id HAVING sum(counted) <> sum(posted)`,
  },
];
