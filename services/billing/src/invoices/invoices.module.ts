import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DraftingHandlers } from './drafting.handlers';
import { InvoiceExportHandlers } from './invoice-export.handlers';
import { InvoiceImportHandlers } from './invoice-import.handlers';
import { InvoiceEntity, InvoiceLineEntity } from './invoice.entity';
import { InvoiceHandlers } from './invoices.handlers';
import { InvoiceQueries } from './invoices.queries';
import { LogClaimJobs } from './log-claims';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [InvoiceEntity, InvoiceLineEntity] })],
  controllers: [
    DraftingHandlers,
    InvoiceImportHandlers,
    InvoiceExportHandlers,
    InvoiceHandlers,
    InvoiceQueries,
    LogClaimJobs,
  ],
})
export class InvoicesModule {}
