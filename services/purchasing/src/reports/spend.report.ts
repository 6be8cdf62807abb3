import { type Input, purchasingReports, type Trend, type TrendDays, trends } from '@fairlead/contracts';
import {
  breakDown,
  byCategory,
  byDivision,
  byVendor,
  type Call,
  distinctCountOf,
  factsFrom,
  Handles,
  Reports,
  type ReportSource,
  sumByMonth,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IN_FORCE } from '../purchase-orders/purchase-order.lifecycle';
import { byOrder, inBase, OF_THE_ORDER, ORDERS } from './order-facts';

const { spend } = purchasingReports;

const COMMITTED = `(po.status IN ('${IN_FORCE.join("', '")}', 'closed') OR po.amending)`;

/** Nothing more will come on a closed order, so it counts for what arrived. */
function spentAndReceived(ordered: string, received: string): string {
  return `${inBase(`CASE po.status WHEN 'closed' THEN ${received} ELSE ${ordered} END`)} AS spend,
          ${inBase(received)} AS received`;
}

const LINES_AND_FREIGHT = `
  SELECT ${OF_THE_ORDER}, po.date, item.category,
         ${spentAndReceived('line.net', 'line.net * least(line.received_quantity, line.quantity) / line.quantity')}
  FROM ${ORDERS}
  JOIN purchase_order_lines AS line ON line.document_id = po.id
  LEFT JOIN item_categories AS item ON item.id = line.item_id
  WHERE ${COMMITTED}
  UNION ALL
  SELECT ${OF_THE_ORDER}, po.date, CAST('Freight' AS label),
         ${spentAndReceived('po.freight', 'least(po.freight_taken, po.freight)')}
  FROM ${ORDERS}
  WHERE ${COMMITTED} AND po.freight > 0`;

/** An order that is in the base currency and was not cut short counts for its net, so its lines need not be read. */
const WHOLE_ORDERS = `
  SELECT po.date, po.division_id, po.aboard_id,
         CASE WHEN po.currency = :baseCurrency AND po.status <> 'closed' THEN po.net
              ELSE (SELECT sum(spend) FROM (${LINES_AND_FREIGHT}) AS part WHERE part.order_id = po.id) END AS spend
  FROM purchase_orders AS po
  WHERE ${COMMITTED}`;

@Controller()
export class SpendReport {
  @Reports(spend)
  spend(input: Input<typeof spend>, call: Call): ReportSource<typeof spend> {
    const facts = factsFrom(call, LINES_AND_FREIGHT);
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, spend, input, {
      facts,
      searched: ['number', 'vendor_name', 'category'],
      groupings: { vendor: byVendor, category: byCategory, division: byDivision, order: byOrder },
      sums: {
        orders: distinctCountOf('order_id'),
        received: sumOf('received'),
        spend: sumOf('spend'),
        date: 'min(date)',
        vendorName: 'min(vendor_name)',
      },
    });
  }

  @Handles(trends.spend)
  trend(days: TrendDays, call: Call): Promise<Trend> {
    return sumByMonth(call, WHOLE_ORDERS, 'spend', days);
  }
}
