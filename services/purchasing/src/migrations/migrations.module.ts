import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Purchasing1790000000002 } from './1790000000002-purchasing';
import { ItemCategories1790000000041 } from './1790000000041-item-categories';
import { PriceSearch1790000000044 } from './1790000000044-price-search';
import { FormerNumbers1790000000112 } from './1790000000112-former-numbers';
import { IntentJobs1790000000301 } from './1790000000301-intent-jobs';
import { OrderAccounts1790000000311 } from './1790000000311-order-accounts';
import { PartSupplies1790000000333 } from './1790000000333-part-supplies';
import { LineAccounts1790000000702 } from './1790000000702-line-accounts';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Purchasing1790000000002,
        ItemCategories1790000000041,
        PriceSearch1790000000044,
        FormerNumbers1790000000112,
        IntentJobs1790000000301,
        OrderAccounts1790000000311,
        PartSupplies1790000000333,
        LineAccounts1790000000702,
      ],
    }),
  ],
})
export class MigrationsModule {}
