import { type Input, purchasingReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVendor,
  type Call,
  countOf,
  factsFrom,
  filter,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { TO_RECEIVE } from '../purchase-orders/purchase-order.lifecycle';
import { byOrder, inBase, OF_THE_ORDER, ORDERS } from './order-facts';

const { openOrders } = purchasingReports;

const TO_ARRIVE = inBase('line.net * greatest(line.quantity - line.received_quantity, 0) / line.quantity');

const OPEN_ORDERS = `
  SELECT ${OF_THE_ORDER}, po.date, po.due_on, po.received_share,
         greatest(CAST(:today AS date) - po.due_on, 0) AS days_late,
         sum(${TO_ARRIVE}) AS open_value,
         sum(${TO_ARRIVE}) FILTER (WHERE coalesce(line.expected_on, po.expected_on) < :today) AS late_value
  FROM ${ORDERS}
  JOIN purchase_order_lines AS line ON line.document_id = po.id
  WHERE ${TO_RECEIVE}
  GROUP BY po.id, vendor.id`;

@Controller()
export class OpenOrdersReport {
  @Reports(openOrders)
  openOrders(input: Input<typeof openOrders>, call: Call): ReportSource<typeof openOrders> {
    const facts = factsFrom(call, OPEN_ORDERS, { today: call.today });
    withinReach(facts, call.caller, 'fact');
    filter(facts, { '(days_late > 0) = :value': input.late });
    return breakDown(call, openOrders, input, {
      facts,
      searched: ['number', 'vendor_name'],
      groupings: { order: byOrder, vendor: byVendor, division: byDivision },
      sums: {
        orders: countOf(),
        lateOrders: countOf('days_late > 0'),
        daysLate: 'coalesce(max(days_late), 0)',
        lateValue: sumOf('late_value'),
        openValue: sumOf('open_value'),
        vendorName: 'min(vendor_name)',
        date: 'min(date)',
        dueOn: 'min(due_on)',
        receivedShare: 'min(received_share)',
      },
    });
  }
}
