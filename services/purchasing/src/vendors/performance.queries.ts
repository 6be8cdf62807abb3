import { type Input, type VendorPerformance, vendors } from '@fairlead/contracts';
import { type Call, countOf, filter, Handles, percentOf, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from './vendor.entity';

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
    return (await query.getRawOne()) as VendorPerformance;
  }
}
