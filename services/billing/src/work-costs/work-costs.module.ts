import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { WorkOrderBillingEntity } from './work-order-billing.entity';
import { WorkRecordsListener } from './work-records.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [WorkOrderBillingEntity] })],
  controllers: [WorkRecordsListener],
})
export class WorkCostsModule {}
