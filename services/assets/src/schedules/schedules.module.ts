import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ForecastQueries } from './forecast.queries';
import { PartImportHandlers } from './part-import.handlers';
import { RaisingHandlers } from './raising.handlers';
import { ScheduleImportHandlers } from './schedule-import.handlers';
import { ScheduleEntity } from './schedule.entity';
import { ScheduleHandlers } from './schedules.handlers';
import { ScheduleQueries } from './schedules.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ScheduleEntity] })],
  controllers: [
    ScheduleHandlers,
    ScheduleImportHandlers,
    PartImportHandlers,
    RaisingHandlers,
    ScheduleQueries,
    ForecastQueries,
  ],
})
export class SchedulesModule {}
