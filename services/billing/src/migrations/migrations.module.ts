import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Billing1790000000008 } from './1790000000008-billing';
import { Deliveries1790000000041 } from './1790000000041-deliveries';
import { ListFilters1790000000044 } from './1790000000044-list-filters';
import { BroughtForward1790000000122 } from './1790000000122-brought-forward';
import { OpenItems1790000000132 } from './1790000000132-open-items';
import { ClaimJobs1790000000302 } from './1790000000302-claim-jobs';
import { OneLedger1790000000314 } from './1790000000314-one-ledger';
import { CostsSoFar1790000000315 } from './1790000000315-costs-so-far';
import { CostsFollowJobs1790000000316 } from './1790000000316-costs-follow-jobs';
import { Deductions1790000000330 } from './1790000000330-deductions';
import { TaxCategoriesAndBases1790000000331 } from './1790000000331-tax-categories-and-bases';
import { BillMatches1790000000400 } from './1790000000400-bill-matches';
import { MismatchFacts1790000000433 } from './1790000000433-mismatch-facts';
import { DocumentKeys1790000000437 } from './1790000000437-document-keys';
import { ChartOfAccounts1790000000700 } from './1790000000700-chart-of-accounts';
import { EntriesBudgetsBank1790000000701 } from './1790000000701-entries-budgets-bank';
import { MonthSums1790000000704 } from './1790000000704-month-sums';
import { BillsBroughtForward1790000000705 } from './1790000000705-bills-brought-forward';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Billing1790000000008,
        Deliveries1790000000041,
        ListFilters1790000000044,
        BroughtForward1790000000122,
        OpenItems1790000000132,
        ClaimJobs1790000000302,
        OneLedger1790000000314,
        CostsSoFar1790000000315,
        CostsFollowJobs1790000000316,
        Deductions1790000000330,
        TaxCategoriesAndBases1790000000331,
        BillMatches1790000000400,
        MismatchFacts1790000000433,
        DocumentKeys1790000000437,
        ChartOfAccounts1790000000700,
        EntriesBudgetsBank1790000000701,
        MonthSums1790000000704,
        BillsBroughtForward1790000000705,
      ],
    }),
  ],
})
export class MigrationsModule {}
