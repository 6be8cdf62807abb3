import { type Input, purchasingReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVendor,
  type Call,
  distinctCountOf,
  factsFrom,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { receivedNotBilled } = purchasingReports;

/** The journal's account of that name, by the order of each receipt, return and bill. */
const GOODS = `
  SELECT coalesce(delivery.purchase_order_id, bill.purchase_order_id) AS order_id,
         coalesce(delivery.order_number, bill.order_number) AS number,
         coalesce(delivery.vendor_id, bill.party_id) AS vendor_id,
         coalesce(delivery.vendor_name, bill.party_name) AS vendor_name,
         posting.division_id, posting.aboard_id, delivery.date AS received_on, -posting.amount AS goods, 0 AS services
  FROM postings AS posting
  LEFT JOIN deliveries AS delivery ON delivery.id = posting.document_id
  LEFT JOIN vendor_bills AS bill ON bill.id = posting.document_id
  WHERE posting.account = 'received-not-billed' AND posting.date <= :asOf`;

const SERVICES_RECEIVED = `
  SELECT purchase_order_id, min(order_number) AS number, vendor_id, min(vendor_name) AS vendor_name, division_id,
         aboard_id, min(date) AS received_on, order_line_id, sum(quantity) AS quantity, sum(value) AS value
  FROM deliveries, jsonb_to_recordset(services) AS service (order_line_id uuid, quantity numeric, value numeric)
  WHERE services <> '[]' AND date <= :asOf
  GROUP BY purchase_order_id, vendor_id, division_id, aboard_id, order_line_id
  HAVING sum(quantity) > 0`;

const SERVICES_BILLED = `
  SELECT coalesce(credited.order_line_id, line.order_line_id) AS order_line_id,
         sum(CASE WHEN credited.id IS NULL THEN line.quantity ELSE -coalesce(line.credited_quantity, 0) END) AS quantity
  FROM vendor_bill_lines AS line
  JOIN vendor_bills AS bill ON bill.id = line.document_id
  LEFT JOIN vendor_bill_lines AS credited ON credited.id = line.credited_line_id
  WHERE line.stock_value IS NULL AND bill.status <> 'void' AND bill.date <= :asOf
  GROUP BY 1`;

/** A service is booked only when it is billed, so the journal has nothing on it. It is matched by quantity. */
const SERVICES = `
  SELECT purchase_order_id, number, vendor_id, vendor_name, division_id, aboard_id, received_on, 0,
         round(value * greatest(received.quantity - coalesce(billed.quantity, 0), 0) / received.quantity, :places)
  FROM (${SERVICES_RECEIVED}) AS received LEFT JOIN (${SERVICES_BILLED}) AS billed USING (order_line_id)`;

const ORDERS_NOT_SQUARE = `
  SELECT order_id, min(number) AS number, vendor_id, min(vendor_name) AS vendor_name, division_id, aboard_id,
         min(received_on) AS received_on, sum(goods) AS goods, sum(services) AS services
  FROM (${GOODS} UNION ALL ${SERVICES}) AS entries
  GROUP BY order_id, vendor_id, division_id, aboard_id
  HAVING sum(goods) <> 0 OR sum(services) <> 0`;

const UNMATCHED = 'Not matched to its order yet';

@Controller()
export class ReceivedNotBilledReport {
  @Reports(receivedNotBilled)
  notBilled(input: Input<typeof receivedNotBilled>, call: Call): ReportSource<typeof receivedNotBilled> {
    const facts = factsFrom(call, ORDERS_NOT_SQUARE, { asOf: input.asOf });
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, receivedNotBilled, input, {
      facts,
      searched: ['number', 'vendor_name'],
      groupings: {
        vendor: { ...byVendor, none: UNMATCHED },
        order: { key: 'order_id', name: 'min(number)', none: UNMATCHED },
        division: byDivision,
      },
      sums: {
        orders: distinctCountOf('order_id'),
        goods: sumOf('goods'),
        services: sumOf('services'),
        value: sumOf('goods + services'),
        vendorName: 'min(vendor_name)',
        receivedOn: 'min(received_on)',
      },
    });
  }
}
