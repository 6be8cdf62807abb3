import { type Input, type Output, projectLinks } from '@fairlead/contracts';
import { type Call, factsFrom, Handles, select, sumOf } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { LINES_AND_FREIGHT } from '../reports/spend.report';

type Orders = typeof projectLinks.orders;

@Controller()
export class ProjectOrderQueries {
  /** Assets has checked that the caller may see the project's costs. */
  @Handles(projectLinks.orders)
  async orders(asked: Input<Orders>, call: Call): Promise<Output<Orders>> {
    await call.catchUpBriefly(['order-accounts']);
    const isForIt =
      'record.project_id = :id OR record.project_id IS NULL AND record.work_order_id = ANY(:workOrderIds)';
    const orders = await select(call.db, PurchaseOrderEntity, isForIt, asked)
      .select(['record.id', 'record.projectId'])
      .getMany();
    const sums = await factsFrom(call, LINES_AND_FREIGHT)
      .select(sumOf('booked'), 'booked')
      .addSelect(sumOf('to_come'), 'toCome')
      .where('order_id = ANY(:ids)', { ids: orders.map(({ id }) => id) })
      .getRawOne<{ booked: string; toCome: string }>();
    return {
      booked: '0',
      toCome: '0',
      ...sums,
      orderIds: orders.flatMap(({ id, projectId }) => (projectId ? id : [])),
    };
  }
}
