import { type Input, inventoryReports } from '@fairlead/contracts';
import { breakDown, type Call, distinctCountOf, idOf, Reports, type ReportSource, sumOf } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BALANCES, byPlace, NAMES, OF_THE_PLACE, stockFacts } from './place-facts';

const { slowMovers } = inventoryReports;

/** A store that supplies others uses its stock by sending it on. A posting that was reversed used nothing. */
const IS_USE = `kind IN ('issue', 'transfer-out')
  AND NOT EXISTS (SELECT FROM stock_reversals WHERE posting_id = movements.document_id)`;

/** The day of the first or last such movement of a `balance`. It is read from an index, however long the history. */
function dayOfMovement(order: 'ASC' | 'DESC', condition = 'true'): string {
  return `(SELECT effective_date FROM movements
           WHERE item_id = balance.item_id AND warehouse_id = balance.warehouse_id AND ${condition}
           ORDER BY effective_date ${order} LIMIT 1)`;
}

/** What was never used has been idle since it first came in. */
const ON_THE_SHELF = `
  SELECT ${OF_THE_PLACE}, balance.on_hand, balance.value, last_use.effective_date AS last_used_on,
         CAST(:today AS date) - coalesce(last_use.effective_date, ${dayOfMovement('ASC')}) AS days_idle
  FROM ${BALANCES}
  LEFT JOIN LATERAL ${dayOfMovement('DESC', IS_USE)} AS last_use ON true
  WHERE balance.on_hand > 0`;

@Controller()
export class SlowMoversReport {
  @Reports(slowMovers)
  slowMovers(input: Input<typeof slowMovers>, call: Call): ReportSource<typeof slowMovers> {
    const parameters = { today: call.today, idleDays: input.idleDays };
    return breakDown(call, slowMovers, input, {
      facts: stockFacts(call, ON_THE_SHELF, parameters).andWhere('days_idle >= :idleDays'),
      searched: NAMES,
      groupings: { ...byPlace, item: { key: 'balance_id', name: 'min(item_name)' } },
      sums: {
        items: distinctCountOf('item_id'),
        daysIdle: 'coalesce(max(days_idle), 0)',
        overAYear: sumOf('value', 'days_idle > 365'),
        neverUsed: sumOf('value', 'last_used_on IS NULL'),
        value: sumOf('value'),
        itemId: idOf('item_id'),
        warehouseId: idOf('warehouse_id'),
        itemCode: 'min(item_code)',
        warehouseName: 'min(warehouse_name)',
        unitCode: 'min(unit_code)',
        onHand: sumOf('on_hand'),
        lastUsedOn: 'max(last_used_on)',
      },
    });
  }
}
