import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { JournalExportEntity } from './journal-export.entity';
import { JournalHandlers } from './journal.handlers';
import { StockPostingsListener } from './stock-postings.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [JournalExportEntity] })],
  controllers: [JournalHandlers, StockPostingsListener],
})
export class JournalModule {}
