import { type Input, type Output, pageOfDocument, reaches, stock, type StockMovement } from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, type Select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BalanceEntity } from './balance.entity';
import { dailyMovements } from './daily-movements';
import { MovementEntity } from './movement.entity';
import { after, type Holding } from './moving-average';
import { entriesOf, namesOf, showFigures, sumsOf } from './stock-entries';

type Movements = typeof stock.movements;

const CHANGE = { onHand: 'entry.quantity', value: 'entry.value' };
const BALANCE = { onHand: 'entry.on_hand', value: 'entry.value' };

@Controller()
export class MovementQueries {
  @Handles(stock.movements)
  async movements(input: Input<Movements>, call: Call): Promise<Output<Movements>> {
    const query = narrowed(entriesOf(MovementEntity, input, call), input);
    const page = await paginate(call, query, input, {
      sorts: { date: 'entry.effective_date' },
      toRow: (movement) => showMovement(movement, call),
    });
    if (input.itemId && !input.kind && !call.changesWanted) {
      await addRunningBalance(input.sort === 'date' ? page.items : page.items.toReversed(), input, call);
    }
    return { ...page, totals: showFigures(call.rowsOnly ? {} : await totalsOf(input, call), call) };
  }
}

function narrowed<Query extends Select>(entries: Query, { kind, from, to }: Input<Movements>): Query {
  filter(entries, {
    'entry.kind = :value': kind,
    'entry.effective_date >= :value': from,
    'entry.effective_date <= :value': to,
  });
  return entries;
}

/** Days and balances are both sums of movements, and are far fewer. */
function totalsOf(input: Input<Movements>, call: Call): Promise<Holding> {
  const { q, itemId, warehouseId, kind, from, to } = input;
  if (!call.changesWanted) {
    if (!q && !itemId) return sumsOf(narrowed(dailyMovements(call, warehouseId), input), CHANGE);
    if (!kind && !from && !to) return sumsOf(entriesOf(BalanceEntity, input, call), BALANCE);
  }
  return sumsOf(narrowed(entriesOf(MovementEntity, input, call), input), CHANGE);
}

/** Makes a stock card of one item's movements, given oldest first, by carrying on from all that came before them. */
async function addRunningBalance(rows: StockMovement[], input: Input<Movements>, call: Call): Promise<void> {
  const [first] = rows;
  if (!first) return;

  const earlier = entriesOf(MovementEntity, input, call).andWhere(
    '(entry.effective_date, entry.id) < (:effectiveDate, :firstId)',
    { effectiveDate: first.effectiveDate, firstId: first.id },
  );
  let balance = await sumsOf(earlier, CHANGE);
  for (const row of rows) {
    balance = after(balance, row, call.caller.company.baseCurrency);
    Object.assign(row, { runningOnHand: balance.onHand, runningValue: balance.value });
  }
}

function showMovement(movement: MovementEntity, { caller }: Call): StockMovement {
  const mayOpenDocument = reaches(caller, { divisionIds: movement.documentDivisionIds, vesselAssetIds: null });
  return {
    ...movement,
    ...namesOf(movement),
    documentPage: pageOfDocument(movement.documentKey),
    ...(!mayOpenDocument && { documentId: null, documentNumber: null, documentPage: null }),
    onHand: movement.quantity,
    reserved: '0',
    runningOnHand: null,
    runningValue: null,
  };
}
