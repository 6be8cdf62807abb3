import type { UnitOfWork } from '@fairlead/service-kit';
import { Ledger } from '../ledger/ledger';
import { StockCountEntity } from './stock-count.entity';

/** A count that is reversed no longer bars earlier postings. The count before it does, if there is one. */
export async function withdrawCount(work: UnitOfWork, id: string): Promise<void> {
  const count = await work.lock(StockCountEntity, { id });
  count.status = 'reversed';
  await work.save(count, 'withdrawn');

  await Ledger.lockFor(work, count, count.counted);
  await work.db.query(
    `UPDATE balances AS balance SET (counted_at, counted_on) = (
       SELECT max(line.counted_at), max(line.counted_on)
       FROM stock_count_lines AS line JOIN stock_counts AS sheet ON sheet.id = line.document_id
       WHERE sheet.status = 'posted' AND sheet.warehouse_id = $1 AND line.item_id = balance.item_id
     )
     WHERE warehouse_id = $1 AND item_id = ANY($2)`,
    [count.warehouseId, count.counted.map(({ itemId }) => itemId)],
  );
}
