import { type Input, MAX_LINES, type StockCount, stockCounts } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assertFitsSheet, countLifecycle } from '@fairlead/rules';
import {
  assertFitsUnit,
  assertOwnDivision,
  assign,
  clock,
  Handles,
  known,
  lookUpDivision,
  nextNumber,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { type ItemEntity, itemsOn } from '../items/item.entity';
import { assertStocked } from '../ledger/stock-document.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { CountLineEntity, StockCountEntity } from './stock-count.entity';
import { showCount } from './stock-counts.queries';

type Counts = typeof stockCounts;
type Entry = Input<Counts['record']>['lines'][number];

/** A device's clock may run this far ahead. */
const CLOCK_LEEWAY = { minutes: 10 };

@Controller()
export class CountSheetHandlers {
  @Handles(stockCounts.create, lookUpDivision)
  async create(input: Input<Counts['create']>, work: UnitOfWork): Promise<StockCount> {
    const { caller, today } = work;
    const warehouse = await warehouseInReach(work, input.warehouseId);
    const count = assign(new StockCountEntity(), {
      id: work.stepRecordId,
      date: today,
      warehouseId: warehouse.id,
      warehouseName: warehouse.name,
      divisionId: input.divisionId ?? warehouse.divisionId,
      vesselAssetId: warehouse.vesselAssetId,
      note: input.note,
      openedBy: personOf(caller),
      currency: caller.company.baseCurrency,
      lines: await linesToCount(work, input),
    });
    assertOwnDivision(caller, count.divisionId);
    assertFitsSheet(count, 'category');

    count.number = await nextNumber(work, 'CNT', today);
    return showCount(await work.save(count.tally(), 'opened'), work);
  }

  @Handles(stockCounts.record)
  async record(input: Input<Counts['record']>, work: UnitOfWork): Promise<StockCount> {
    const count = await work.lock(StockCountEntity, input);
    countLifecycle.assertCan('record', count);
    const items = await itemsOn(work, input.lines);
    const entered = new Set<CountLineEntity>();

    input.lines.forEach((entry, index) => {
      const field = (name: string): string => `lines.${index}.${name}`;
      const item = known(items.get(entry.itemId), 'item', field('itemId'));
      assertCountable(item, entry, field);
      const line = lineFor(count, item, entry);
      const { countedQuantity, unitCost, expiresOn, clear } = entry;
      assign(line, { unitCost: unitCost ? plain(unitCost) : undefined, expiresOn: expiresOn ?? undefined });
      if (clear) assign(line, { countedQuantity: null, countedAt: null, countedOn: null });
      if (clear || !countedQuantity) return;

      if (entered.has(line)) {
        throw refused('repeated-line', `${item.code} is on two lines. Add them up and make them one.`, field('itemId'));
      }
      entered.add(line);

      const at = timeOfCounting(
        entry.countedAt ?? input.countedAt ?? work.now,
        entry.countedAt ? field('countedAt') : 'countedAt',
      );
      assign(line, {
        countedQuantity: plain(countedQuantity),
        countedAt: at.toUTC().toISO(),
        countedOn: at.setZone(work.caller.company.timeZone).toISODate(),
      });
    });
    assertFitsSheet(count, 'lines');
    return showCount(await work.save(count.tally(), 'counted'), work);
  }

  @Handles(stockCounts.cancel)
  async cancel(input: Input<Counts['cancel']>, work: UnitOfWork): Promise<StockCount> {
    const count = await work.lock(StockCountEntity, input);
    countLifecycle.assertCan('cancel', count);
    count.status = 'cancelled';
    return showCount(await work.save(count, 'cancelled'), work);
  }
}

/** What is on hand, lot by lot. An untracked item that is asked for by name is listed even when there is none. */
async function linesToCount({ db }: UnitOfWork, input: Input<Counts['create']>): Promise<CountLineEntity[]> {
  const rows = await db.query<Partial<CountLineEntity>[]>(
    `SELECT item.id AS "itemId", item.code AS "itemCode", item.name AS "itemName", unit.code AS "unitCode",
            lot.number AS "lotNumber", lot.expires_on AS "expiresOn"
     FROM items AS item
     JOIN units AS unit ON unit.id = item.unit_id
     LEFT JOIN balances AS balance ON balance.item_id = item.id AND balance.warehouse_id = $1
     LEFT JOIN lots AS lot ON lot.item_id = item.id AND lot.warehouse_id = $1 AND lot.on_hand > 0
     WHERE item.kind = 'stock'
       AND ($2::text IS NULL OR lower(item.category) = lower($2))
       AND ($3::uuid[] IS NULL OR item.id = ANY($3))
       AND (balance.on_hand > 0 OR ($3 IS NOT NULL AND item.tracking = 'none'))
     ORDER BY item.code, lot.expires_on, lot.number
     LIMIT ${MAX_LINES + 1}`,
    [input.warehouseId, input.category || null, input.itemIds ?? null],
  );
  return rows.map((row) => assign(new CountLineEntity(), row));
}

function assertCountable(item: ItemEntity, entry: Entry, field: (name: string) => string): void {
  const { code, tracking } = item;
  const { lotNumber, countedQuantity } = entry;
  assertStocked(item, field('itemId'));
  if (tracking === 'none' && lotNumber) {
    throw refused('not-tracked', `${code} is not tracked by lot or serial number. Leave it out.`, field('lotNumber'));
  }
  if (tracking !== 'none' && !lotNumber) {
    throw refused(`${tracking}-required`, `${code} is counted by ${tracking} number. Give it.`, field('lotNumber'));
  }
  if (!countedQuantity) return;

  assertFitsUnit(countedQuantity, item.stockUnit, field('countedQuantity'));
  if (tracking === 'serial' && !['0', '1'].includes(plain(countedQuantity))) {
    throw refused('serial-count', 'A serial number is there or not. Give 1 or 0.', field('countedQuantity'));
  }
}

function lineFor({ lines }: StockCountEntity, item: ItemEntity, { lotNumber }: Entry): CountLineEntity {
  const listed = lines.find(
    (line) => line.itemId === item.id && line.lotNumber?.toLowerCase() === lotNumber?.toLowerCase(),
  );
  if (listed) return listed;

  const names = { itemId: item.id, itemCode: item.code, itemName: item.name, unitCode: item.unitCode };
  const found = assign(new CountLineEntity(), { ...names, lotNumber });
  lines.push(found);
  return found;
}

function timeOfCounting(stated: string, field: string): DateTime {
  const now = clock.now();
  const at = DateTime.fromISO(stated);
  if (!at.isValid || at.year < 1900 || at > now.plus(CLOCK_LEEWAY)) {
    throw refused('future-date', "The time of counting must be in the past. Check it, and the device's clock.", field);
  }
  return at > now ? now : at;
}
