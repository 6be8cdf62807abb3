import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { GoodsReceiptEntity, ReceiptLineEntity } from './goods-receipt.entity';
import { GoodsReceiptHandlers } from './goods-receipts.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [GoodsReceiptEntity, ReceiptLineEntity] })],
  controllers: [GoodsReceiptHandlers],
})
export class GoodsReceiptsModule {}
