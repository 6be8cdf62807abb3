import { Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { BankModule } from './bank/bank.module';
import { BooksModule } from './books/books.module';
import { BudgetsModule } from './budgets/budgets.module';
import { ChartModule } from './chart/chart.module';
import { ContractsModule } from './contracts/contracts.module';
import { CostsModule } from './costs/costs.module';
import { CustomersModule } from './customers/customers.module';
import { EarningsModule } from './earnings/earnings.module';
import { EntriesModule } from './entries/entries.module';
import { FuelModule } from './fuel/fuel.module';
import { HarbourModule } from './harbour/harbour.module';
import { InvoicesModule } from './invoices/invoices.module';
import { JournalModule } from './journal/journal.module';
import { MigrationsModule } from './migrations/migrations.module';
import { MonthEndModule } from './month-end/month-end.module';
import { OrdersModule } from './orders/orders.module';
import { PaymentsModule } from './payments/payments.module';
import { PremiumsModule } from './premiums/premiums.module';
import { ProjectCostsModule } from './project-costs/project-costs.module';
import { ReportsModule } from './reports/reports.module';
import { SendingModule } from './sending/sending.module';
import { SettingsModule } from './settings/settings.module';
import { StatementsModule } from './statements/statements.module';
import { TariffsModule } from './tariffs/tariffs.module';
import { VendorBillsModule } from './vendor-bills/vendor-bills.module';
import { WorkCostsModule } from './work-costs/work-costs.module';

@Module({
  imports: [
    MigrationsModule,
    SettingsModule,
    CustomersModule,
    TariffsModule,
    ContractsModule,
    InvoicesModule,
    EarningsModule,
    HarbourModule,
    SendingModule,
    VendorBillsModule,
    PaymentsModule,
    ReportsModule,
    JournalModule,
    CostsModule,
    ProjectCostsModule,
    WorkCostsModule,
    FuelModule,
    PremiumsModule,
    BooksModule,
    AccountsModule,
    OrdersModule,
    ChartModule,
    EntriesModule,
    StatementsModule,
    MonthEndModule,
    BudgetsModule,
    BankModule,
  ],
})
export class BillingModule {}
