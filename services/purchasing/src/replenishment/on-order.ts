import { type Context, filter } from '@fairlead/service-kit';

interface Open {
  warehouseId: string;
  itemId: string;
  quantity: string;
}

/**
 * What is still to come of each item, by warehouse and in stock units. Drafts count, or the same need would be
 * ordered again until someone submits them.
 */
export async function onOrder(
  { db }: Context,
  itemIds: readonly string[],
  workOrderId?: string,
): Promise<(warehouseId: string, itemId: string) => string> {
  const query = db
    .createQueryBuilder()
    .from('purchase_order_lines', 'line')
    .innerJoin('purchase_orders', 'po', 'po.id = line.document_id')
    .select('po.warehouse_id', 'warehouseId')
    .addSelect('line.item_id', 'itemId')
    .addSelect(
      'trim_scale(round(sum(greatest(line.quantity - line.received_quantity, 0) * line.factor), 6))',
      'quantity',
    )
    .where("po.status IN ('draft', 'pending', 'approved', 'partly-received')")
    .groupBy('po.warehouse_id, line.item_id');
  filter(query, { 'line.item_id = ANY(:value)': itemIds, 'po.work_order_id = :value': workOrderId });

  const open = new Map((await query.getRawMany<Open>()).map((row) => [row.warehouseId + row.itemId, row.quantity]));
  return (warehouseId, itemId) => open.get(warehouseId + itemId) ?? '0';
}
