import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { FeedingHandlers } from './feeding.handlers';
import { LogDialHandlers } from './log-dials.handlers';
import { MeterImportHandlers } from './meter-imports.handlers';
import { MeterEntity, ReadingEntity } from './meter.entity';
import { MeterHandlers } from './meters.handlers';
import { MeterQueries } from './meters.queries';
import { ReadingHandlers } from './readings.handlers';
import { StampedReadings1790000000852 } from './stamps.migration';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [MeterEntity, ReadingEntity], migrations: [StampedReadings1790000000852] }),
  ],
  controllers: [MeterHandlers, MeterImportHandlers, ReadingHandlers, FeedingHandlers, LogDialHandlers, MeterQueries],
})
export class MetersModule {}
