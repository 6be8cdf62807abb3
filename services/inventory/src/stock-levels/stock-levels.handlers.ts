import {
  type Caller,
  holds,
  type Input,
  isLimitedToDivisions,
  type Page,
  type StockLevel,
  stockLevelImport,
  stockLevels,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  assertFitsUnit,
  assertOwnDivision,
  assign,
  type BatchOf,
  type Call,
  Handles,
  type ImportCounts,
  Imports,
  known,
  paginate,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type ItemEntity, itemsOn } from '../items/item.entity';
import { lockWithin } from '../ledger/lock-bins';
import { keyOf, namedPlace, type Place } from '../ledger/placed-record.entity';
import { placedRecords, placeListing } from '../ledger/placed-records.queries';
import { PlacesByCode } from '../ledger/places-by-code';
import { assertStocked } from '../ledger/stock-document.entity';
import { type WarehouseEntity, warehouseInReach } from '../warehouses/warehouse.entity';
import { StockLevelEntity } from './stock-level.entity';

type Bounds = Pick<Input<typeof stockLevels.set>, 'minimum' | 'maximum' | 'critical'>;

@Controller()
export class StockLevelHandlers {
  @Handles(stockLevels.set)
  async set(input: Input<typeof stockLevels.set>, work: UnitOfWork): Promise<StockLevel> {
    const warehouse = await warehouseInReach(work, input.warehouseId);
    assertOwnDivision(work.caller, warehouse.divisionId, 'warehouseId');
    const item = known((await itemsOn(work, [input])).get(input.itemId), 'item', 'itemId');
    assertStocked(item, 'itemId');

    const level = levelFor(await lockLevels(work, [input]), item, warehouse, input);
    return showLevel(await work.save(level), work.caller);
  }

  @Handles(stockLevels.remove)
  async remove(input: Input<typeof stockLevels.remove>, work: UnitOfWork): Promise<Record<string, never>> {
    const level = await work.lock(StockLevelEntity, input);
    assertOwnDivision(work.caller, level.divisionId);
    await work.remove(level);
    return {};
  }

  @Imports(stockLevelImport)
  async import(batch: BatchOf<typeof stockLevelImport>, work: UnitOfWork): Promise<ImportCounts> {
    const places = await PlacesByCode.load(work, batch.rowValues);
    const existing = await lockLevels(work, places.known);

    const levels = await batch.accept((row, number) => {
      const { item, warehouse } = places.usable(row);
      batch.assertFirst(number, `${warehouse.id} ${item.id}`, 'itemCode');
      return levelFor(existing, item, warehouse, row);
    });
    const created = levels.filter(({ version }) => version === 0).length;
    await work.saveAll(levels);
    return { created, updated: levels.length - created };
  }

  @Handles(stockLevels.list)
  list(input: Input<typeof stockLevels.list>, call: Call): Promise<Page<StockLevel>> {
    const query = placedRecords(call, StockLevelEntity, input);
    return paginate(call, query, input, { ...placeListing, toRow: (level) => showLevel(level, call.caller) });
  }
}

/** It also makes the balances, so an item that a warehouse has never had can show as low there. */
export async function lockLevels(work: UnitOfWork, places: Place[]): Promise<Map<string, StockLevelEntity>> {
  await work.lockName('stock levels');
  await work.db.query(
    `INSERT INTO balances (warehouse_id, item_id) SELECT DISTINCT * FROM unnest($1::uuid[], $2::uuid[]) ORDER BY 1, 2
     ON CONFLICT DO NOTHING`,
    [places.map(({ warehouseId }) => warehouseId), places.map(({ itemId }) => itemId)],
  );
  const levels = await lockWithin(work, StockLevelEntity, places, 'true');
  return new Map(levels.map((level) => [keyOf(level), level]));
}

export function levelFor(
  existing: Map<string, StockLevelEntity>,
  item: ItemEntity,
  warehouse: WarehouseEntity,
  { minimum, maximum, critical }: Bounds,
): StockLevelEntity {
  const place = namedPlace(item, warehouse);
  const level = existing.get(keyOf(place)) ?? assign(new StockLevelEntity(), place);
  assign(level, { minimum: plain(minimum), maximum: maximum && plain(maximum), critical });

  assertFitsUnit(level.minimum, item.stockUnit, 'minimum');
  if (level.maximum === null) return level;
  assertFitsUnit(level.maximum, item.stockUnit, 'maximum');
  if (decimal(level.maximum).lessThan(level.minimum)) {
    throw refused('maximum-too-low', `The maximum must be at least the minimum of ${level.minimum}.`, 'maximum');
  }
  return level;
}

function showLevel(level: StockLevelEntity, caller: Caller): StockLevel {
  const mayChange = holds(caller, 'item.write') && (!isLimitedToDivisions(caller) || level.divisionId !== null);
  return { ...level, actions: mayChange ? ['edit', 'remove'] : [] };
}
