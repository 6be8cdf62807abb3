import { Module } from '@nestjs/common';
import { AmendmentsModule } from './amendments/amendments.module';
import { BudgetsModule } from './budgets/budgets.module';
import { MigrationsModule } from './migrations/migrations.module';
import { OrderImportModule } from './order-import/order-import.module';
import { PriceListsModule } from './price-lists/price-lists.module';
import { PricesModule } from './prices/prices.module';
import { ProjectsModule } from './projects/projects.module';
import { PurchaseOrdersModule } from './purchase-orders/purchase-orders.module';
import { QuotesModule } from './quotes/quotes.module';
import { ReplenishmentModule } from './replenishment/replenishment.module';
import { ReportsModule } from './reports/reports.module';
import { RequisitionsModule } from './requisitions/requisitions.module';
import { SendingModule } from './sending/sending.module';
import { VendorLinksModule } from './vendor-links/vendor-links.module';
import { VendorsModule } from './vendors/vendors.module';

@Module({
  imports: [
    MigrationsModule,
    VendorsModule,
    PurchaseOrdersModule,
    OrderImportModule,
    AmendmentsModule,
    SendingModule,
    PricesModule,
    RequisitionsModule,
    QuotesModule,
    PriceListsModule,
    VendorLinksModule,
    ProjectsModule,
    ReplenishmentModule,
    ReportsModule,
    BudgetsModule,
  ],
})
export class PurchasingModule {}
