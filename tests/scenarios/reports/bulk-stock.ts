import { items, MAX_PRINTED_ROWS } from '@fairlead/contracts';

/** One item more than a PDF holds, in the category Bulk, each worth 0.50. */
export async function stockMoreThanPrints(given) {
  const { item, warehouse } = await given.place();
  await given.admin.call(items.update, { id: item.id, category: 'Bulk' });
  await given.product.sql(
    `WITH made AS (
         INSERT INTO inventory.items
         SELECT (jsonb_populate_record(item, jsonb_build_object('id', gen_random_uuid(), 'code', 'BULK' || n))).*
         FROM inventory.items AS item, generate_series(1, $3::int) AS n WHERE id = $1 RETURNING id
       ) INSERT INTO inventory.balances (item_id, warehouse_id, on_hand, value) SELECT id, $2, 1, 0.5 FROM made`,
    [item.id, warehouse.id, MAX_PRINTED_ROWS + 1],
  );
}
