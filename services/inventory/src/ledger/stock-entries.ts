import type { Input, Placed, stock, StockFigures } from '@fairlead/contracts';
import { plain, toAmount } from '@fairlead/money';
import {
  type Call,
  type EntityClass,
  filter,
  forTotals,
  keepToChanges,
  search,
  type Select,
  withinReach,
} from '@fairlead/service-kit';
import type { PlacedEntity } from './balance.entity';
import { namedPlace } from './placed-record.entity';

/** All else of an item costs more to read than the entry itself. */
const SHOWN_OF_PLACE = [
  ...['id', 'code', 'name', 'unitCode', 'reorderLevel'].map((field) => `item.${field}`),
  ...['id', 'code', 'name', 'divisionId', 'vesselAssetId'].map((field) => `warehouse.${field}`),
];

/** Balances or movements that the caller may see, under the aliases `entry`, `item` and `warehouse`. */
export function entriesOf<Entry extends PlacedEntity>(
  entity: EntityClass<Entry>,
  { q, itemId, warehouseId }: Pick<Input<typeof stock.balances>, 'q' | 'itemId' | 'warehouseId'>,
  call: Call,
): Select<Entry> {
  const query = call.db
    .createQueryBuilder(entity, 'entry')
    .innerJoin('entry.item', 'item')
    .innerJoin('entry.warehouse', 'warehouse')
    .addSelect(SHOWN_OF_PLACE);
  withinReach(query, call.caller, 'warehouse', { shared: true });
  search(query, q, ['item.code', 'item.name', 'item.maker_part_number', 'item.barcode']);
  filter(query, { 'entry.item_id = :value': itemId, 'entry.warehouse_id = :value': warehouseId });
  keepToChanges(call, query, 'entry.written_at');
  return query;
}

export function namesOf({ item, warehouse }: PlacedEntity): Placed {
  return namedPlace(item, warehouse);
}

/** Adds up each expression over all that a query matches. */
export async function sumsOf<Name extends string>(
  query: Select,
  expressions: Record<Name, string>,
): Promise<Record<Name, string>> {
  const sums = forTotals(query);
  for (const [name, sql] of Object.entries<string>(expressions)) sums.addSelect(`coalesce(sum(${sql}), 0)`, name);
  return (await sums.getRawOne()) as Record<Name, string>;
}

export function showFigures(
  { onHand = '0', reserved = '0', value = '0' }: Partial<StockFigures>,
  call: Call,
): StockFigures {
  return { onHand: plain(onHand), reserved: plain(reserved), value: toAmount(value, call.caller.company.baseCurrency) };
}
