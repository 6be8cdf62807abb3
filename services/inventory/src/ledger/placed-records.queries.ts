import type { Input, reservations } from '@fairlead/contracts';
import { type Call, type EntityClass, filter, search, type Select, withinReach } from '@fairlead/service-kit';
import { ItemEntity } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';
import type { PlacedRecordEntity } from './placed-record.entity';

export const placeSorts = { item: 'item.code', warehouse: 'warehouse.code' };

/** Among 5,000 items, a search of stock levels or reservations takes 3 to 4 ms by a merge join and 1 to 2 without. */
export const placeListing = { sorts: placeSorts, avoidMergeJoins: true };

/** Those that the caller may see, under the aliases `record`, `item` and `warehouse`. */
export function placedRecords<Entity extends PlacedRecordEntity>(
  call: Call,
  entity: EntityClass<Entity>,
  { q, itemId, warehouseId }: Pick<Input<typeof reservations.list>, 'q' | 'itemId' | 'warehouseId'>,
  alsoSearched: string[] = [],
): Select<Entity> {
  const query = call.db
    .createQueryBuilder(entity, 'record')
    .innerJoin(ItemEntity, 'item', 'item.id = record.item_id')
    .innerJoin(WarehouseEntity, 'warehouse', 'warehouse.id = record.warehouse_id');
  withinReach(query, call.caller, 'warehouse', { shared: true });
  search(query, q, ['item.code', 'item.name', ...alsoSearched]);
  filter(query, { 'record.item_id = :value': itemId, 'record.warehouse_id = :value': warehouseId });
  return query;
}
