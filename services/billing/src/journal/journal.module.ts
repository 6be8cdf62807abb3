import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { JournalExportEntity } from './journal-export.entity';
import { JournalHandlers } from './journal.handlers';
import { StockPostingsListener } from './stock-postings.listener';
import { StampedPostings1790000000853 } from './stamps.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [JournalExportEntity], migrations: [StampedPostings1790000000853] })],
  controllers: [JournalHandlers, StockPostingsListener],
})
export class JournalModule {}
