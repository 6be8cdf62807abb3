import { Module } from '@nestjs/common';
import { AgeingReports } from './ageing.report';
import { CostsReport } from './costs.report';
import { DirectBillsReport } from './direct-bills.report';
import { FuelReport } from './fuel.report';
import { MaintenanceCostReport } from './maintenance-cost.report';
import { OwedToVendorsReport } from './owed-to-vendors.report';
import { PremiumsReport } from './premiums.report';
import { ReceivedNotBilledReport } from './received-not-billed.report';
import { RevenueReport } from './revenue.report';
import { StatementQueries } from './statements.queries';
import { TaxSummaryReport } from './tax-summary.report';
import { VesselCostsReport } from './vessel-costs.report';

@Module({
  controllers: [
    StatementQueries,
    AgeingReports,
    TaxSummaryReport,
    RevenueReport,
    DirectBillsReport,
    ReceivedNotBilledReport,
    CostsReport,
    MaintenanceCostReport,
    FuelReport,
    PremiumsReport,
    VesselCostsReport,
    OwedToVendorsReport,
  ],
})
export class ReportsModule {}
