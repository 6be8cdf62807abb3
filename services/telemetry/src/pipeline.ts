import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { AlarmTimers } from './alarms/timers';
import { ReadingsProcessor } from './processing/readings-processor';
import { IngestQueue } from './ingest/ingest-queue';
import { MeterFeeder } from './meters/meter-feeder';
import { Bridge } from './mqtt/bridge';
import { MqttEndpoint } from './mqtt/endpoint';

/** Starts the way of a reading from its far end, and stops it from its near one. */
@Injectable()
export class Pipeline implements OnApplicationBootstrap, OnModuleDestroy {
  constructor(
    @Inject(MqttEndpoint) private readonly endpoint: MqttEndpoint,
    @Inject(Bridge) private readonly bridge: Bridge,
    @Inject(IngestQueue) private readonly ingestQueue: IngestQueue,
    @Inject(ReadingsProcessor) private readonly processor: ReadingsProcessor,
    @Inject(AlarmTimers) private readonly timers: AlarmTimers,
    @Inject(MeterFeeder) private readonly feeder: MeterFeeder,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const stage of [this.feeder, this.timers, this.processor, this.ingestQueue, this.bridge]) stage.start();
    await this.endpoint.start();
  }

  /** What is not committed by now has not been acknowledged either, so its device sends it again. */
  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.endpoint.stop(), this.bridge.stop()]);
    await this.ingestQueue.stop();
    await Promise.all([this.processor, this.timers, this.feeder].map(({ loop }) => loop.stop()));
  }
}
