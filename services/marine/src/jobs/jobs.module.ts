import { assetNames, customerNames, siteNames } from '@fairlead/contracts';
import { CopiedNameEntity, DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { HireHandlers } from './hire.handlers';
import { JobPlanningHandlers } from './job-planning.handlers';
import { JobProgressHandlers } from './job-progress.handlers';
import { BookingEntity, JobEntity } from './job.entity';
import { JobQueries } from './jobs.queries';
import { MarginQueries } from './margin.queries';
import { ProjectBookingQueries } from './project-outages';

const assetAndSiteNames = { ...siteNames, recordTypes: [...siteNames.recordTypes, ...assetNames.recordTypes] };

@Module({
  imports: [DatabaseModule.forFeature({ entities: [JobEntity, BookingEntity] })],
  controllers: [
    ProjectBookingQueries,
    replicate(customerNames, { name: 'customer-names', into: CopiedNameEntity, touches: ['Job'] }),
    replicate(assetAndSiteNames, { name: 'asset-and-site-names', into: CopiedNameEntity, touches: ['Job'] }),
    JobPlanningHandlers,
    JobProgressHandlers,
    HireHandlers,
    JobQueries,
    MarginQueries,
  ],
})
export class JobsModule {}
