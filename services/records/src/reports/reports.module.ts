import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CatalogueQueries } from './catalogue.queries';
import { CoverReport } from './cover.report';
import { MailingHandlers } from './mailing.handlers';
import { SavedReportEntity } from './saved-report.entity';
import { SavedReportHandlers } from './saved-reports.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [SavedReportEntity] })],
  controllers: [CatalogueQueries, CoverReport, SavedReportHandlers, MailingHandlers],
})
export class ReportsModule {}
