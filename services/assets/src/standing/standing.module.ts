import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { FigureQueries } from './figures.queries';
import { FindingQueries } from './findings.queries';
import { StandingChanges } from './standing-changes';
import { StandingChanges1790000000941 } from './standing-changes.migration';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [StandingChanges1790000000941] })],
  controllers: [FigureQueries, FindingQueries, StandingChanges],
})
export class StandingModule {}
