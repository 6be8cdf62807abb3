import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { UnknownDeviceEntity } from './unknown-device.entity';
import { UnknownDeviceHandlers } from './unknown-devices.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [UnknownDeviceEntity] })],
  controllers: [UnknownDeviceHandlers],
})
export class UnknownDevicesModule {}
