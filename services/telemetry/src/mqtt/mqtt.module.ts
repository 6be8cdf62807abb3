import { Module } from '@nestjs/common';
import { IngestModule } from '../ingest/ingest.module';
import { Bridge } from './bridge';
import { MqttEndpoint } from './endpoint';

@Module({ imports: [IngestModule], providers: [MqttEndpoint, Bridge], exports: [MqttEndpoint, Bridge] })
export class MqttModule {}
