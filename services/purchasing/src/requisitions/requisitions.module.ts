import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BuyingHandlers } from './buying.handlers';
import { RaisingHandlers } from './raising.handlers';
import { RequisitionEntity, RequisitionLineEntity } from './requisition.entity';
import { RequisitionQueries } from './requisitions.queries';
import { TransferListener } from './transfers.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [RequisitionEntity, RequisitionLineEntity] })],
  controllers: [RaisingHandlers, BuyingHandlers, RequisitionQueries, TransferListener],
})
export class RequisitionsModule {}
