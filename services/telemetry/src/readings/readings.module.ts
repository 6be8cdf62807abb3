import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AssetReadingQueries, DeviceReadingQueries, LatestQueries } from './readings.queries';
import { RetentionEntity } from './retention.entity';
import { RetentionHandlers } from './retention.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [RetentionEntity] })],
  controllers: [DeviceReadingQueries, AssetReadingQueries, LatestQueries, RetentionHandlers],
})
export class ReadingsModule {}
