import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AuditEntryEntity } from './audit-entry.entity';
import { AuditSummaryQueries } from './audit-summary.queries';
import { AuditQueries } from './audit.queries';
import { DeletionQueries } from './deletions.queries';
import { RedactionJob } from './redaction.job';
import { TimelineHandlers } from './timeline.handlers';
import { StampedEntries1790000000854 } from './stamps.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AuditEntryEntity], migrations: [StampedEntries1790000000854] })],
  controllers: [DeletionQueries, AuditQueries, AuditSummaryQueries, TimelineHandlers, RedactionJob],
})
export class AuditModule {}
