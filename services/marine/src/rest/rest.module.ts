import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { MissingRestQueries } from './missing-days.queries';
import { RecordingHandlers } from './recording.handlers';
import { RestDayEntity } from './rest-day.entity';
import { RestHourQueries } from './rest-hours.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [RestDayEntity] })],
  controllers: [RecordingHandlers, RestHourQueries, MissingRestQueries],
})
export class RestModule {}
