import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { JournalEntryHandlers } from './entries.handlers';
import { JournalEntryEntity, JournalEntryLineEntity } from './journal-entry.entity';
import { OpeningBalanceHandlers } from './opening-balances.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [JournalEntryEntity, JournalEntryLineEntity] })],
  controllers: [JournalEntryHandlers, OpeningBalanceHandlers],
})
export class EntriesModule {}
