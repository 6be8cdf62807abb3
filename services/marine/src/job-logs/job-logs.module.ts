import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BackingHandlers } from './backing.handlers';
import { BillableWorkHandlers } from './billable-work.handlers';
import { JobLogEntity, LogShareEntity } from './job-log.entity';
import { JobLogQueries } from './job-logs.queries';
import { LogApprovalHandlers } from './log-approval.handlers';
import { LogClaimHandlers } from './log-claims.handlers';
import { LogWritingHandlers } from './log-writing.handlers';
import { MissingDayQueries } from './missing-days.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [JobLogEntity, LogShareEntity] })],
  controllers: [
    LogWritingHandlers,
    LogApprovalHandlers,
    JobLogQueries,
    MissingDayQueries,
    BillableWorkHandlers,
    BackingHandlers,
    LogClaimHandlers,
  ],
})
export class JobLogsModule {}
