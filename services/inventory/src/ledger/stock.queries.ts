import {
  type Input,
  type Output,
  reaches,
  stock,
  type StockFigures,
  type StockMovement,
  type StockRow,
} from '@fairlead/contracts';
import { plain, toAmount } from '@fairlead/money';
import {
  type Call,
  type EntityClass,
  filter,
  Handles,
  paginate,
  search,
  type Select,
  withinDivisions,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BalanceEntity, type PlacedEntity } from './balance.entity';
import { MovementEntity } from './movement.entity';
import { averageCost } from './moving-average';

type Balances = typeof stock.balances;
type Movements = typeof stock.movements;
type Names = Pick<StockRow, 'itemCode' | 'itemName' | 'unitCode' | 'warehouseCode' | 'warehouseName'>;

/** Nothing holds stock back for a purpose, so all that is on hand is free. */
const RESERVED = '0';

const LEVELS = {
  'in-stock': 'entry.on_hand > 0',
  low: 'entry.on_hand <= item.reorder_level',
  out: 'entry.on_hand = 0',
};

@Controller()
export class StockQueries {
  @Handles(stock.balances)
  async balances(input: Input<Balances>, call: Call): Promise<Output<Balances>> {
    const query = entriesOf(BalanceEntity, input, call).andWhere('entry.last_moved_on IS NOT NULL');
    if (input.level) query.andWhere(LEVELS[input.level]);

    const page = await paginate(call, query, input, {
      sorts: { item: 'item.code', warehouse: 'warehouse.code', onHand: 'entry.on_hand', value: 'entry.value' },
      toRow: (balance) => showBalance(balance, call),
    });
    return { ...page, totals: await totalsOf(query, 'entry.on_hand', call) };
  }

  @Handles(stock.movements)
  async movements(input: Input<Movements>, call: Call): Promise<Output<Movements>> {
    const query = entriesOf(MovementEntity, input, call);
    filter(query, {
      'entry.kind = :value': input.kind,
      'entry.effective_date >= :value': input.from,
      'entry.effective_date <= :value': input.to,
    });

    const page = await paginate(call, query, input, {
      sorts: { date: 'entry.effective_date' },
      toRow: (movement) => showMovement(movement, call),
    });
    return { ...page, totals: await totalsOf(query, 'entry.quantity', call) };
  }
}

function entriesOf<Entry extends PlacedEntity>(
  entity: EntityClass<Entry>,
  { q, itemId, warehouseId }: Pick<Input<Balances>, 'q' | 'itemId' | 'warehouseId'>,
  call: Call,
): Select<Entry> {
  const query = call.db
    .createQueryBuilder(entity, 'entry')
    .innerJoinAndSelect('entry.item', 'item')
    .innerJoinAndSelect('entry.warehouse', 'warehouse');
  withinDivisions(query, call.caller, 'warehouse.division_id', { shared: true });
  search(query, q, ['item.code', 'item.name']);
  filter(query, { 'entry.item_id = :value': itemId, 'entry.warehouse_id = :value': warehouseId });
  return query;
}

async function totalsOf(query: Select, quantityColumn: string, call: Call): Promise<StockFigures> {
  const sums = call.rowsOnly
    ? undefined
    : await query
        .clone()
        .select(`sum(${quantityColumn})`, 'quantity')
        .addSelect('sum(entry.value)', 'value')
        .getRawOne<{ quantity: string | null; value: string | null }>();
  return {
    onHand: plain(sums?.quantity ?? '0'),
    reserved: RESERVED,
    value: toAmount(sums?.value ?? '0', call.caller.company.baseCurrency),
  };
}

function namesOf({ item, warehouse }: PlacedEntity): Names {
  return {
    itemCode: item.code,
    itemName: item.name,
    unitCode: item.unitCode,
    warehouseCode: warehouse.code,
    warehouseName: warehouse.name,
  };
}

function showBalance(balance: BalanceEntity, { caller }: Call): StockRow {
  return {
    ...balance,
    ...namesOf(balance),
    reserved: RESERVED,
    averageCost: averageCost(balance, caller.company.baseCurrency),
    reorderLevel: balance.item.reorderLevel,
  };
}

function showMovement(movement: MovementEntity, { caller }: Call): StockMovement {
  const { documentDivisionId, quantity } = movement;
  const mayOpenDocument = reaches(caller, { divisionIds: documentDivisionId === null ? [] : [documentDivisionId] });
  return {
    ...movement,
    ...namesOf(movement),
    ...(!mayOpenDocument && { documentId: null, documentNumber: null }),
    onHand: quantity,
    reserved: RESERVED,
  };
}
