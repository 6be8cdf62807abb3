import { type Input, type Output, reaches, stock, type StockMovement } from '@fairlead/contracts';
import { type Call, filter, Handles, paginate } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { dailyMovements } from './daily-movements';
import { MovementEntity } from './movement.entity';
import { after } from './moving-average';
import { entriesOf, namesOf, showFigures, sumsOf } from './stock-entries';

type Movements = typeof stock.movements;

const CHANGE = { onHand: 'entry.quantity', value: 'entry.value' };

@Controller()
export class MovementQueries {
  @Handles(stock.movements)
  async movements(input: Input<Movements>, call: Call): Promise<Output<Movements>> {
    const query = entriesOf(MovementEntity, input, call);
    const summed = input.q || input.itemId ? query.clone() : dailyMovements(call, input.warehouseId);
    for (const each of [query, summed]) {
      filter(each, {
        'entry.kind = :value': input.kind,
        'entry.effective_date >= :value': input.from,
        'entry.effective_date <= :value': input.to,
      });
    }

    const page = await paginate(call, query, input, {
      sorts: { date: 'entry.effective_date' },
      toRow: (movement) => showMovement(movement, call),
    });
    if (input.itemId && !input.kind) {
      await addRunningBalance(input.sort === 'date' ? page.items : page.items.toReversed(), input, call);
    }
    return { ...page, totals: showFigures(call.rowsOnly ? {} : await sumsOf(summed, CHANGE), call) };
  }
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
  const mayOpenDocument = reaches(caller, { divisionIds: movement.documentDivisionIds, aboard: null });
  return {
    ...movement,
    ...namesOf(movement),
    ...(!mayOpenDocument && { documentId: null, documentNumber: null, documentPage: null }),
    onHand: movement.quantity,
    reserved: '0',
    runningOnHand: null,
    runningValue: null,
  };
}
