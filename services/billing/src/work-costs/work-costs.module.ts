import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedWorkOrderEntity } from './copied-work-order.entity';
import { WorkOrderBillingEntity } from './work-order-billing.entity';
import { WorkRecordsListener } from './work-records.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [WorkOrderBillingEntity, CopiedWorkOrderEntity] })],
  controllers: [WorkRecordsListener],
})
export class WorkCostsModule {}
