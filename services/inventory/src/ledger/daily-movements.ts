import { type Call, filter, type Select, withinReach } from '@fairlead/service-kit';
import { WarehouseEntity } from '../warehouses/warehouse.entity';

/**
 * The sums of each day's movements of each kind, which a trigger keeps, under the alias `entry`. They are those of the
 * warehouses that the caller may see, or those that are bound for them.
 */
export function dailyMovements(
  { db, caller }: Call,
  warehouseId: string | undefined,
  side: 'warehouse_id' | 'bound_for' = 'warehouse_id',
): Select {
  const query = db
    .createQueryBuilder()
    .from('daily_movements', 'entry')
    .innerJoin(WarehouseEntity, 'warehouse', `warehouse.id = entry.${side}`);
  withinReach(query, caller, 'warehouse', { shared: true });
  filter(query, { 'warehouse.id = :value': warehouseId });
  return query;
}
