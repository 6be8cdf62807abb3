import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CountPostingHandlers } from './count-posting.handlers';
import { CountSheetHandlers } from './count-sheets.handlers';
import { CountLineEntity, StockCountEntity } from './stock-count.entity';
import { StockCountQueries } from './stock-counts.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [StockCountEntity, CountLineEntity] })],
  controllers: [CountSheetHandlers, CountPostingHandlers, StockCountQueries],
})
export class StockCountsModule {}
