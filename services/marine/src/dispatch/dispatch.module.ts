import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AssigningHandlers } from './assigning.handlers';
import { BoardQueries } from './board.queries';
import { Dispatch1790000000811 } from './dispatch.migration';
import { HarbourSigningQueries } from './harbour-signing.queries';
import { OrderingHandlers } from './ordering.handlers';
import { TimesHandlers } from './times.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [Dispatch1790000000811] })],
  controllers: [OrderingHandlers, AssigningHandlers, TimesHandlers, BoardQueries, HarbourSigningQueries],
})
export class DispatchModule {}
