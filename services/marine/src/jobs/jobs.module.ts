import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { HireHandlers } from './hire.handlers';
import { JobPlanningHandlers } from './job-planning.handlers';
import { JobProgressHandlers } from './job-progress.handlers';
import { BookingEntity, JobEntity } from './job.entity';
import { JobsListener } from './jobs.listener';
import { JobQueries } from './jobs.queries';
import { MarginQueries } from './margin.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [JobEntity, BookingEntity] })],
  controllers: [JobsListener, JobPlanningHandlers, JobProgressHandlers, HireHandlers, JobQueries, MarginQueries],
})
export class JobsModule {}
