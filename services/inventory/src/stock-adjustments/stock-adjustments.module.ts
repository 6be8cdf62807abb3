import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AdjustmentLineEntity, StockAdjustmentEntity } from './stock-adjustment.entity';
import { StockAdjustmentHandlers } from './stock-adjustments.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [StockAdjustmentEntity, AdjustmentLineEntity] })],
  controllers: [StockAdjustmentHandlers],
})
export class StockAdjustmentsModule {}
