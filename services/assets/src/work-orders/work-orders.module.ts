import { workOrderBillingFeed } from '@fairlead/contracts';
import { DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CompletionHandlers } from './completion.handlers';
import { CopiedBillingEntity } from './copied-billing.entity';
import { DeferralHandlers } from './deferrals.handlers';
import { PlanningHandlers } from './planning.handlers';
import { WorkPrecautions1790000000602 } from './precautions.migration';
import { ProgressHandlers } from './progress.handlers';
import { PartLineEntity, WorkOrderEntity } from './work-order.entity';
import { WorkOrderQueries } from './work-orders.queries';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [WorkOrderEntity, PartLineEntity, CopiedBillingEntity],
      migrations: [WorkPrecautions1790000000602],
    }),
  ],
  controllers: [
    PlanningHandlers,
    ProgressHandlers,
    DeferralHandlers,
    CompletionHandlers,
    WorkOrderQueries,
    replicate(workOrderBillingFeed, { name: 'work-order-billing', into: CopiedBillingEntity, touches: ['WorkOrder'] }),
  ],
})
export class WorkOrdersModule {}
