import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DeviceImportHandlers } from './device-import.handlers';
import { DeviceEntity } from './device.entity';
import { DeviceHandlers } from './devices.handlers';
import { DeviceQueries } from './devices.queries';
import { DivisionNamesListener } from './division-names.listener';
import { AssetsListener } from './known-assets';
import { MessageProblemEntity } from './message-problem.entity';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [DeviceEntity, MessageProblemEntity] })],
  controllers: [DeviceHandlers, DeviceImportHandlers, DeviceQueries, AssetsListener, DivisionNamesListener],
})
export class DevicesModule {}
