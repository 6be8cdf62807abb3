import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ClosedInvoiceHandlers } from './closed-invoices.handlers';
import { ClosedInvoices1790000000883 } from './closed-invoices.migration';
import { DraftingHandlers } from './drafting.handlers';
import { InvoiceExportHandlers } from './invoice-export.handlers';
import { InvoiceImportHandlers } from './invoice-import.handlers';
import { InvoiceEntity, InvoiceLineEntity } from './invoice.entity';
import { InvoiceHandlers } from './invoices.handlers';
import { InvoiceQueries } from './invoices.queries';
import { LogClaimJobs } from './log-claims';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [InvoiceEntity, InvoiceLineEntity],
      migrations: [ClosedInvoices1790000000883],
    }),
  ],
  controllers: [
    DraftingHandlers,
    InvoiceImportHandlers,
    InvoiceExportHandlers,
    ClosedInvoiceHandlers,
    InvoiceHandlers,
    InvoiceQueries,
    LogClaimJobs,
  ],
})
export class InvoicesModule {}
