import { type Input, ordering, type Output, stock, type StockRow } from '@fairlead/contracts';
import { plain, toAmount } from '@fairlead/money';
import { type Call, filter, Handles, paginate } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BalanceEntity } from './balance.entity';
import { dailyMovements } from './daily-movements';
import { averageCost } from './moving-average';
import { entriesOf, namesOf, showFigures, sumsOf } from './stock-entries';

type Balances = typeof stock.balances;
type Shortfalls = typeof ordering.shortfalls;
type Figures = Record<'onHand' | 'value' | 'reserved' | 'inTransit' | 'inTransitValue' | 'lastMovedOn', string>;
type Totals = Pick<Figures, 'onHand' | 'value' | 'reserved' | 'inTransitValue'>;

const SHORTFALLS_AT_ONCE = 500;

const NOW: Figures = {
  onHand: 'entry.on_hand',
  value: 'entry.value',
  reserved: 'entry.reserved',
  inTransit: 'entry.in_transit',
  inTransitValue: 'entry.in_transit_value',
  lastMovedOn: 'entry.last_moved_on',
};

const lastMovement = (column: string): string =>
  `(SELECT ${column} FROM movements
    WHERE item_id = entry.item_id AND warehouse_id = entry.warehouse_id AND effective_date <= :asOf
    ORDER BY effective_date DESC, id DESC LIMIT 1)`;

const underWay = (column: string): string =>
  `(SELECT coalesce(-sum(${column}), 0) FROM movements
    WHERE item_id = entry.item_id AND bound_for = entry.warehouse_id AND effective_date <= :asOf)`;

/** A movement never takes effect before the one before it, so the last one of a day holds that day's balance. */
const THEN: Figures = {
  onHand: `coalesce(${lastMovement('on_hand_after')}, 0)`,
  value: `coalesce(${lastMovement('value_after')}, 0)`,
  reserved: '0',
  inTransit: underWay('quantity'),
  inTransitValue: underWay('value'),
  lastMovedOn: lastMovement('effective_date'),
};

function conditionsOn(figures: Figures): Record<'listed' | Level, string> {
  const { onHand, reserved, inTransit, lastMovedOn } = figures;
  const isLow = figures === NOW ? 'entry.low' : `${onHand} <= coalesce(entry.own_minimum, entry.item_minimum)`;
  return {
    listed: `(${lastMovedOn} IS NOT NULL OR ${inTransit} > 0 OR entry.own_minimum IS NOT NULL)`,
    'in-stock': `${onHand} > 0`,
    low: `item.active AND warehouse.active AND ${isLow}`,
    out: `${onHand} = 0`,
    reserved: `${reserved} > 0`,
    'in-transit': `${inTransit} > 0`,
  };
}

type Level = NonNullable<Input<Balances>['level']>;

@Controller()
export class BalanceQueries {
  @Handles(stock.balances)
  async balances(input: Input<Balances>, call: Call): Promise<Output<Balances>> {
    const { asOf, level, category } = input;
    const figures = asOf ? THEN : NOW;
    const conditions = conditionsOn(figures);
    const query = entriesOf(BalanceEntity, input, call).andWhere(conditions.listed, { asOf });
    if (level) query.andWhere(conditions[level]);
    filter(query, { 'lower(item.category) = lower(:value)': category });

    const { onHand, value, reserved, inTransitValue } = figures;
    const page = await paginate(call, query, input, {
      sorts: { item: 'item.code', warehouse: 'warehouse.code', onHand, value },
      toRow: (balance) => balance,
    });
    if (asOf) await turnBack(page.items, asOf, call);

    const isNarrowed = Boolean(input.q || input.itemId || level || category || call.changesWanted);
    const sumUp = (): Promise<Totals> =>
      isNarrowed ? sumsOf(query, { onHand, value, reserved, inTransitValue }) : totalsOfWarehouses(input, call);
    const sums = call.rowsOnly ? undefined : await sumUp();
    return {
      ...page,
      items: page.items.map((balance) => showBalance(balance, call)),
      totals: showFigures(sums ?? {}, call),
      inTransitValue: toAmount(sums?.inTransitValue ?? '0', call.caller.company.baseCurrency),
    };
  }

  @Handles(ordering.shortfalls)
  async shortfalls({ warehouseId, after }: Input<Shortfalls>, call: Call): Promise<Output<Shortfalls>> {
    const { listed, low } = conditionsOn(NOW);
    const query = entriesOf(BalanceEntity, { warehouseId }, call).andWhere(`${listed} AND ${low}`);
    filter(query, { 'entry.id > :value': after, 'item.kind = :value': 'stock' });
    const balances = await query
      .addSelect(['item.unitId', 'item.units', 'item.preferredVendorId'])
      .orderBy('entry.id')
      .limit(SHORTFALLS_AT_ONCE)
      .getMany();

    return {
      items: balances.map((balance) => {
        const { item, warehouse } = balance;
        const row = showBalance(balance, call);
        return {
          ...row,
          unitId: item.unitId,
          decimals: item.stockUnit.decimals,
          divisionId: warehouse.divisionId,
          minimum: row.reorderLevel ?? '0',
          preferredVendorId: item.preferredVendorId,
        };
      }),
      next: balances[SHORTFALLS_AT_ONCE - 1]?.id ?? null,
    };
  }
}

async function totalsOfWarehouses({ warehouseId, asOf }: Input<Balances>, call: Call): Promise<Totals> {
  const [stocked, underWay] = [dailyMovements(call, warehouseId), dailyMovements(call, warehouseId, 'bound_for')];
  for (const each of [stocked, underWay]) filter(each, { 'entry.effective_date <= :value': asOf });
  const held = entriesOf(BalanceEntity, { warehouseId }, call).andWhere('entry.reserved > 0');
  return {
    ...(await sumsOf(stocked, { onHand: 'entry.quantity', value: 'entry.value' })),
    ...(await sumsOf(underWay, { inTransitValue: '-entry.value' })),
    ...(asOf ? { reserved: '0' } : await sumsOf(held, { reserved: NOW.reserved })),
  };
}

/** Gives balances the figures that they had at the end of a day. */
async function turnBack(balances: BalanceEntity[], asOf: string, { db }: Call): Promise<void> {
  const query = db
    .createQueryBuilder(BalanceEntity, 'entry')
    .select('entry.id', 'id')
    .where('entry.id = ANY(:ids)', { ids: balances.map(({ id }) => id), asOf });
  for (const [name, sql] of Object.entries(THEN)) query.addSelect(`(${sql})::text`, name);

  const then = new Map((await query.getRawMany<Figures & { id: string }>()).map((row) => [row.id, row]));
  for (const balance of balances) Object.assign(balance, then.get(balance.id));
}

function showBalance(balance: BalanceEntity, call: Call): StockRow {
  const currency = call.caller.company.baseCurrency;
  // On Node 20, a literal that begins with a spread would add a third to the time of a page of 200.
  return Object.assign({}, balance, namesOf(balance), {
    inTransit: plain(balance.inTransit),
    inTransitValue: toAmount(balance.inTransitValue, currency),
    averageCost: averageCost(balance, currency),
    reorderLevel: balance.minimum ?? balance.item.reorderLevel,
    ...showFigures(balance, call),
  });
}
