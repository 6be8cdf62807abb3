import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { WorkOrderPartsEntity } from './work-order-parts.entity';
import { WorkOrderPartsHandlers } from './work-order-parts.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [WorkOrderPartsEntity] })],
  controllers: [WorkOrderPartsHandlers],
})
export class WorkOrderPartsModule {}
