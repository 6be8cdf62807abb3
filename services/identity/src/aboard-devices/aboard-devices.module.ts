import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AboardDeviceEntity } from './aboard-device.entity';
import { AboardDeviceHandlers } from './aboard-devices.handlers';
import { AboardDevices1790000000500 } from './aboard-devices.migration';
import { EnrolmentHandlers } from './enrolment.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AboardDeviceEntity], migrations: [AboardDevices1790000000500] })],
  controllers: [EnrolmentHandlers, AboardDeviceHandlers],
})
export class AboardDevicesModule {}
