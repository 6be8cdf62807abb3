import { type Input, type VendorPerformance, vendors } from '@fairlead/contracts';
import { type Call, countOf, factsFrom, filter, Handles, percentOf, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from './vendor.entity';

/** Both at the order's own exchange rate, so that a change of rate is no change of price. */
const BILLED_LINES = `
  SELECT bill.date, po.division_id, po.vessel_asset_id, po.exchange_rate, billed.net AS billed,
    round(billed.quantity * line.unit_price * (1 - line.discount_rate / 100), scale(billed.net)) AS ordered
  FROM copied_bills AS bill
  CROSS JOIN jsonb_to_recordset(bill.billed) AS billed ("orderLineId" uuid, quantity numeric, net numeric)
  JOIN purchase_order_lines AS line ON line.id = billed."orderLineId"
  JOIN purchase_orders AS po ON po.id = line.document_id
  WHERE bill.vendor_id = :vendorId`;

function priceDifferences(call: Call, vendorId: string, from: string | undefined): Promise<object | undefined> {
  const lines = factsFrom(call, BILLED_LINES, { vendorId })
    .select(countOf(), 'billedLines')
    .addSelect(countOf('billed <> ordered'), 'differingLines')
    .addSelect(
      percentOf('sum((billed - ordered) * exchange_rate)', 'sum(ordered * exchange_rate)'),
      'priceDifferenceRate',
    );
  withinReach(lines, call.caller, 'fact');
  filter(lines, { 'date >= :value': from });
  return lines.getRawOne();
}

@Controller()
export class PerformanceQueries {
  @Handles(vendors.performance)
  async performance({ id, from }: Input<typeof vendors.performance>, call: Call): Promise<VendorPerformance> {
    await call.get(VendorEntity, id);
    const query = call.db
      .createQueryBuilder()
      .from('deliveries', 'delivery')
      .select(countOf(), 'deliveries')
      .addSelect('count(expected_on)::integer', 'dated')
      .addSelect(
        percentOf('count(*) FILTER (WHERE date <= expected_on AND accepted > 0)', 'count(expected_on)'),
        'onTimeRate',
      )
      .addSelect(percentOf('sum(rejected * base_price)', 'sum((accepted + rejected) * base_price)'), 'rejectionRate')
      .where('vendor_id = :id AND NOT reversed', { id });
    withinReach(query, call.caller, 'delivery');
    filter(query, { 'date >= :value': from });
    return { ...(await query.getRawOne()), ...(await priceDifferences(call, id, from)) } as VendorPerformance;
  }
}
