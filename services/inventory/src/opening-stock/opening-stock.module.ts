import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { OpeningStockImportHandlers } from './opening-stock-import.handlers';
import { OpeningLineEntity, OpeningStockEntity } from './opening-stock.entity';
import { OpeningStockHandlers } from './opening-stock.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [OpeningStockEntity, OpeningLineEntity] })],
  controllers: [OpeningStockHandlers, OpeningStockImportHandlers],
})
export class OpeningStockModule {}
