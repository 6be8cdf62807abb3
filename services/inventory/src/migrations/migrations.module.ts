import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Inventory1790000000003 } from './1790000000003-inventory';
import { StockDocuments1790000000013 } from './1790000000013-stock-documents';
import { Scrap1790000000023 } from './1790000000023-scrap';
import { WorkOrderParts1790000000031 } from './1790000000031-work-order-parts';
import { ValueChanges1790000000038 } from './1790000000038-value-changes';
import { LedgerSummaries1790000000044 } from './1790000000044-ledger-summaries';
import { BriefLocks1790000000304 } from './1790000000304-brief-locks';
import { OneLedger1790000000310 } from './1790000000310-one-ledger';
import { CreditedReturns1790000000332 } from './1790000000332-credited-returns';
import { HolderPages1790000000431 } from './1790000000431-holder-pages';
import { DocumentKeys1790000000436 } from './1790000000436-document-keys';
import { ReceiptAccounts1790000000703 } from './1790000000703-receipt-accounts';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Inventory1790000000003,
        StockDocuments1790000000013,
        Scrap1790000000023,
        WorkOrderParts1790000000031,
        ValueChanges1790000000038,
        LedgerSummaries1790000000044,
        BriefLocks1790000000304,
        OneLedger1790000000310,
        CreditedReturns1790000000332,
        HolderPages1790000000431,
        DocumentKeys1790000000436,
        ReceiptAccounts1790000000703,
      ],
    }),
  ],
})
export class MigrationsModule {}
