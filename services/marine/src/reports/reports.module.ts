import { Module } from '@nestjs/common';
import { CrewComplianceReport } from './crew-compliance.report';
import { FuelTrend } from './fuel.trend';
import { JobMarginReport } from './job-margin.report';
import { RevenueAtRiskReport } from './revenue-at-risk.report';
import { UtilisationReport } from './utilisation.report';

@Module({ controllers: [UtilisationReport, FuelTrend, JobMarginReport, CrewComplianceReport, RevenueAtRiskReport] })
export class ReportsModule {}
