import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AssetReadingQueries, DeviceReadingQueries, LatestQueries } from './readings.queries';
import { RetentionEntity } from './retention.entity';
import { RetentionHandlers } from './retention.handlers';
import { TrackQueries } from './tracks.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [RetentionEntity] })],
  controllers: [DeviceReadingQueries, AssetReadingQueries, LatestQueries, TrackQueries, RetentionHandlers],
})
export class ReadingsModule {}
