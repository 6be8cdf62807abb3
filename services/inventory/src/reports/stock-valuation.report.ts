import { type Input, inventoryReports } from '@fairlead/contracts';
import { breakDown, type Call, distinctCountOf, Reports, type ReportSource, sumOf } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BALANCES, byPlace, NAMES, OF_THE_PLACE, stockFacts } from './place-facts';

const { stockValuation } = inventoryReports;

/** Today's balances with all later movements undone, so the nearer the day, the less of the ledger is read. */
const BALANCES_THEN = `
  SELECT ${OF_THE_PLACE},
         balance.on_hand - coalesce(since.quantity, 0) AS on_hand,
         balance.value - coalesce(since.value, 0) AS value,
         balance.in_transit_value + coalesce(sent_since.value, 0) AS in_transit_value
  FROM ${BALANCES}
  LEFT JOIN (
    SELECT item_id, warehouse_id, sum(quantity) AS quantity, sum(value) AS value
    FROM movements WHERE effective_date > :asOf GROUP BY item_id, warehouse_id
  ) AS since ON (since.item_id, since.warehouse_id) = (balance.item_id, balance.warehouse_id)
  LEFT JOIN (
    SELECT item_id, bound_for, sum(value) AS value
    FROM movements WHERE effective_date > :asOf AND bound_for IS NOT NULL GROUP BY item_id, bound_for
  ) AS sent_since ON (sent_since.item_id, sent_since.bound_for) = (balance.item_id, balance.warehouse_id)`;

@Controller()
export class StockValuationReport {
  @Reports(stockValuation)
  valuation(input: Input<typeof stockValuation>, call: Call): ReportSource<typeof stockValuation> {
    return breakDown(call, stockValuation, input, {
      facts: stockFacts(call, BALANCES_THEN, { asOf: input.asOf }).andWhere('(on_hand > 0 OR in_transit_value > 0)'),
      searched: NAMES,
      groupings: { ...byPlace, item: { key: 'item_id', name: 'min(item_name)' } },
      sums: {
        items: distinctCountOf('item_id'),
        inTransitValue: sumOf('in_transit_value'),
        value: sumOf('value'),
        itemCode: 'min(item_code)',
        unitCode: 'min(unit_code)',
        onHand: sumOf('on_hand'),
      },
    });
  }
}
