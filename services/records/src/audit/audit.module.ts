import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AuditEntryEntity } from './audit-entry.entity';
import { AuditSummaryQueries } from './audit-summary.queries';
import { AuditQueries } from './audit.queries';
import { RedactionJob } from './redaction.job';
import { TimelineHandlers } from './timeline.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AuditEntryEntity] })],
  controllers: [AuditQueries, AuditSummaryQueries, TimelineHandlers, RedactionJob],
})
export class AuditModule {}
