import { plain } from '@fairlead/money';
import type { Context } from '@fairlead/service-kit';
import type { StockCountEntity } from './stock-count.entity';

/**
 * Gives each counted line what the ledger held at the time of counting: all that is there now, less what moved
 * afterwards. A posting that is entered late, but dated before the count, was on the shelf and so is in the book.
 */
export async function takeBookQuantities({ db }: Context, { warehouseId, counted }: StockCountEntity): Promise<void> {
  const rows = await db.query<{ id: string; book: string }[]>(
    `SELECT line.id, coalesce(now.quantity, 0) - coalesce(since.quantity, 0) AS book
     FROM json_to_recordset($2) AS line (
       id uuid, "itemId" uuid, "lotNumber" text, "countedAt" timestamptz, "countedOn" date
     ),
     LATERAL (
       SELECT sum(on_hand) AS quantity FROM (
         SELECT on_hand FROM balances WHERE "lotNumber" IS NULL AND item_id = "itemId" AND warehouse_id = $1
         UNION ALL
         SELECT on_hand FROM lots WHERE lower(number) = lower("lotNumber") AND item_id = "itemId" AND warehouse_id = $1
       ) AS held
     ) AS now,
     LATERAL (
       SELECT sum(coalesce(sign(movement.quantity) * lot.quantity, movement.quantity)) AS quantity
       FROM movements AS movement
       LEFT JOIN jsonb_to_recordset(movement.lots) AS lot (number text, quantity numeric) ON true
       WHERE item_id = "itemId" AND warehouse_id = $1 AND effective_date >= "countedOn"
         AND (date, happened_at) > ("countedOn", "countedAt")
         AND lower(lot.number) IS NOT DISTINCT FROM lower("lotNumber")
     ) AS since`,
    [warehouseId, JSON.stringify(counted)],
  );
  const books = new Map(rows.map(({ id, book }) => [id, plain(book)]));
  for (const line of counted) line.bookQuantity = books.get(line.id) ?? null;
}
