import { BillableWorkHandlers } from '../job-logs/billable-work.handlers';
import { JobLogEntity, LogShareEntity } from '../job-logs/job-log.entity';
import { JobLogQueries } from '../job-logs/job-logs.queries';
import { LogApprovalHandlers } from '../job-logs/log-approval.handlers';
import { LogClaimHandlers } from '../job-logs/log-claims.handlers';
import { LogWritingHandlers } from '../job-logs/log-writing.handlers';
import { MissingDayQueries } from '../job-logs/missing-days.queries';
import { HireHandlers } from './hire.handlers';
import { JobPlanningHandlers } from './job-planning.handlers';
import { JobProgressHandlers } from './job-progress.handlers';
import { BookingEntity, JobEntity } from './job.entity';
import { JobsListener } from './jobs.listener';
import { JobQueries } from './jobs.queries';
import { MarginQueries } from './margin.queries';

export const jobEntities = [JobEntity, BookingEntity, JobLogEntity, LogShareEntity];

export const jobControllers = [
  JobsListener,
  JobPlanningHandlers,
  JobProgressHandlers,
  HireHandlers,
  JobQueries,
  MarginQueries,
  LogWritingHandlers,
  LogApprovalHandlers,
  JobLogQueries,
  MissingDayQueries,
  BillableWorkHandlers,
  LogClaimHandlers,
];
