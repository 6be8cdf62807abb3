import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { StockTransferEntity, TransferLineEntity } from './stock-transfer.entity';
import { StockTransferHandlers } from './stock-transfers.handlers';
import { ArrivalLineEntity, TransferReceiptEntity } from './transfer-receipt.entity';
import { TransferReceiptHandlers } from './transfer-receipts.handlers';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [StockTransferEntity, TransferLineEntity, TransferReceiptEntity, ArrivalLineEntity],
    }),
  ],
  controllers: [StockTransferHandlers, TransferReceiptHandlers],
})
export class StockTransfersModule {}
