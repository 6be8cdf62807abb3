import { type Input, purchasingReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVendor,
  type Call,
  distinctCountOf,
  factsFrom,
  idOf,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';

const { receivedNotBilled } = purchasingReports;

/** The journal's two accounts of that name, by order. */
const ORDERS_NOT_SQUARE = `
  SELECT standing.*, coalesce(delivery.order_number, billed.number) AS number, delivery.date AS received_on
  FROM (
    SELECT purchase_order_id AS order_id, CAST(${idOf('party_id')} AS uuid) AS vendor_id, min(party_name) AS vendor_name,
           CAST(${idOf('division_id')} AS uuid) AS division_id, CAST(${idOf('vessel_asset_id')} AS uuid) AS vessel_asset_id,
           ${sumOf('-amount', "account = 'received-not-billed'")} AS goods,
           ${sumOf('-amount', "account = 'services-not-billed'")} AS services
    FROM postings WHERE account IN ('received-not-billed', 'services-not-billed') AND date <= :asOf
    GROUP BY purchase_order_id
  ) AS standing
  LEFT JOIN LATERAL (
    SELECT order_number, date FROM deliveries WHERE purchase_order_id = order_id AND date <= :asOf ORDER BY date LIMIT 1
  ) AS delivery ON true
  LEFT JOIN LATERAL (
    SELECT named.number FROM vendor_bill_lines AS line JOIN vendor_bills AS bill ON bill.id = line.document_id,
           jsonb_to_recordset(bill.orders) AS named (id uuid, number text)
    WHERE line.purchase_order_id = order_id AND named.id = order_id LIMIT 1
  ) AS billed ON true
  WHERE goods <> 0 OR services <> 0`;

const UNMATCHED = 'Not matched to its order yet';

@Controller()
export class ReceivedNotBilledReport {
  @Reports(receivedNotBilled)
  async notBilled(input: Input<typeof receivedNotBilled>, call: Call): Promise<ReportSource<typeof receivedNotBilled>> {
    await catchUpOnCosts(call);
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
