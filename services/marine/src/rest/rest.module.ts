import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { RecordingHandlers } from './recording.handlers';
import { RestDayEntity } from './rest-day.entity';
import { RestHourQueries } from './rest-hours.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [RestDayEntity] })],
  controllers: [RecordingHandlers, RestHourQueries],
})
export class RestModule {}
