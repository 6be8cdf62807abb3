import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BillingListener } from './billing.listener';
import { CompletionHandlers } from './completion.handlers';
import { DeferralHandlers } from './deferrals.handlers';
import { PlanningHandlers } from './planning.handlers';
import { ProgressHandlers } from './progress.handlers';
import { PartLineEntity, WorkOrderEntity } from './work-order.entity';
import { WorkOrderQueries } from './work-orders.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [WorkOrderEntity, PartLineEntity] })],
  controllers: [
    PlanningHandlers,
    ProgressHandlers,
    DeferralHandlers,
    CompletionHandlers,
    WorkOrderQueries,
    BillingListener,
  ],
})
export class WorkOrdersModule {}
