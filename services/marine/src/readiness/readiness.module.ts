import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { FleetChanges } from './fleet-changes';
import { FleetChanges1790000000940 } from './fleet-changes.migration';
import { KeptResults } from './kept-results';
import { ReadinessQueries } from './readiness.queries';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [FleetChanges1790000000940] })],
  controllers: [ReadinessQueries, FleetChanges],
  providers: [KeptResults],
  exports: [KeptResults],
})
export class ReadinessModule {}
