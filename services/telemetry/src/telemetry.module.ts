import { Module } from '@nestjs/common';
import { AlarmsModule } from './alarms/alarms.module';
import { DevicesModule } from './devices/devices.module';
import { ProcessingModule } from './processing/processing.module';
import { IngestModule } from './ingest/ingest.module';
import { MetersModule } from './meters/meters.module';
import { MigrationsModule } from './migrations/migrations.module';
import { MqttModule } from './mqtt/mqtt.module';
import { Pipeline } from './pipeline';
import { ReadingsModule } from './readings/readings.module';
import { UnknownDevicesModule } from './unknown-devices/unknown-devices.module';
import { UnreadMessagesModule } from './unread-messages/unread-messages.module';

@Module({
  imports: [
    MigrationsModule,
    DevicesModule,
    UnknownDevicesModule,
    IngestModule,
    ReadingsModule,
    AlarmsModule,
    MetersModule,
    UnreadMessagesModule,
    ProcessingModule,
    MqttModule,
  ],
  providers: [Pipeline],
})
export class TelemetryModule {}
