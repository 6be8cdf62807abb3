import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedWorkOrderEntity } from './copied-work-order.entity';
import { WorkHistoryCosts1790000000881 } from './work-history.migration';
import { WorkOrderBillingEntity } from './work-order-billing.entity';
import { WorkRecordsListener } from './work-records.listener';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [WorkOrderBillingEntity, CopiedWorkOrderEntity],
      migrations: [WorkHistoryCosts1790000000881],
    }),
  ],
  controllers: [WorkRecordsListener],
})
export class WorkCostsModule {}
