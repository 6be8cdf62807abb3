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

export const ACCOUNT = 'LEFT JOIN order_accounts AS account ON account.id = po.id';
export const ofTheLine = (field: string): string =>
  `coalesce(CAST(account.booked -> CAST(line.id AS text) ->> '${field}' AS numeric), 0)`;
const ofFreight = (field: string): string => `coalesce(CAST(account.freight ->> '${field}' AS numeric), 0)`;

/** What the journal holds, and what is still to come. On a closed order that is only what was billed ahead. */
function figures(booked: string, ordered: string, billedAhead = '0'): string {
  return `${booked} AS booked, ${billedAhead} + CASE po.status WHEN 'closed' THEN 0 ELSE ${ordered} END AS to_come`;
}

export const GOODS_TO_COME = inBase(`line.net * greatest(line.quantity - ${ofTheLine('quantity')}, 0) / line.quantity`);
export const FREIGHT_TO_COME = `
  CASE WHEN account.freight ->> 'isBilled' = 'true' OR (po.status = 'received' AND account.id IS NOT NULL) THEN 0
       ELSE greatest(${inBase('po.freight')} - ${ofFreight('received')}, 0) END`;

export const LINES_AND_FREIGHT = `
  SELECT ${OF_THE_ORDER}, po.date, item.category, ${figures(ofTheLine('cost'), GOODS_TO_COME, ofTheLine('ahead'))},
         ${inBase('line.net * least(line.received_quantity, line.quantity) / line.quantity')} AS received
  FROM ${ORDERS} ${ACCOUNT}
  JOIN purchase_order_lines AS line ON line.document_id = po.id
  LEFT JOIN item_categories AS item ON item.id = line.item_id
  WHERE ${COMMITTED}
  UNION ALL
  SELECT ${OF_THE_ORDER}, po.date, CAST('Freight' AS label), ${figures(ofFreight('cost'), FREIGHT_TO_COME)},
         ${inBase('least(po.freight_taken, po.freight)')}
  FROM ${ORDERS} ${ACCOUNT}
  WHERE ${COMMITTED} AND (po.freight > 0 OR ${ofFreight('cost')} <> 0)`;

/** The lines need not be read of an order that is wholly in the journal, or not in it at all. */
const WHOLE_ORDERS = `
  SELECT po.date, po.division_id, po.vessel_asset_id,
         CASE WHEN account.id IS NOT NULL AND po.status IN ('received', 'closed')
                   AND NOT jsonb_path_exists(account.booked, '$.*.ahead') THEN account.total
              WHEN account.id IS NULL AND po.currency = :baseCurrency AND po.status <> 'closed' THEN po.net
              ELSE (SELECT sum(booked + to_come) FROM (${LINES_AND_FREIGHT}) AS part WHERE part.order_id = po.id) END AS spend
  FROM purchase_orders AS po ${ACCOUNT} WHERE ${COMMITTED}`;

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
        spend: sumOf('booked + to_come'),
        booked: sumOf('booked'),
        toCome: sumOf('to_come'),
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
