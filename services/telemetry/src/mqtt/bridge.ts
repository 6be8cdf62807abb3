import { randomUUID } from 'node:crypto';
import type { MessageFormat } from '@fairlead/contracts';
import { BackgroundLoop, type BridgeSettings, log, messageOf, ServiceRuntime } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { IPublishPacket, MqttClient } from 'mqtt';
import { IngestQueue } from '../ingest/ingest-queue';

const LEASE_SECONDS = 30;
const RENEWAL_MS = 10_000;
const FORMATS: readonly MessageFormat[] = ['attributes', 'nmea', 'signalk'];

/**
 * Subscribes to a company's own broker. Its session there outlasts the connection, so the broker keeps what has not
 * been acknowledged. A session has room for one client, so replicas take a lease in turn, and need
 * none of the shared subscriptions that many brokers lack.
 */
@Injectable()
export class Bridge {
  private readonly id = randomUUID();
  private loop: BackgroundLoop | undefined;
  private client: MqttClient | undefined;

  constructor(
    @Inject(ServiceRuntime) private readonly runtime: ServiceRuntime,
    @Inject(IngestQueue) private readonly ingestQueue: IngestQueue,
  ) {}

  start(): void {
    const { bridge } = this.runtime.settings.mqtt;
    this.loop = bridge && new BackgroundLoop('The bridge', RENEWAL_MS, () => this.followLease(bridge));
    this.loop?.start();
  }

  async stop(): Promise<void> {
    await this.loop?.stop();
    if (!this.client) return;
    await this.disconnect();
    // If the database is away, the lease runs out by itself.
    await Promise.allSettled([
      this.runtime.database.query(`UPDATE bridge_lease SET held_until = now() WHERE holder = $1`, [this.id]),
    ]);
  }

  private async followLease(settings: BridgeSettings): Promise<boolean> {
    const [, held] = await this.runtime.database.query<[unknown, number]>(
      `UPDATE bridge_lease SET holder = $1, held_until = now() + interval '${LEASE_SECONDS} seconds'
       WHERE holder = $1 OR held_until < now()`,
      [this.id],
    );
    if (held) this.client ??= await this.connect(settings);
    else await this.disconnect();
    return false;
  }

  private async connect({ url, topic, clientId }: BridgeSettings): Promise<MqttClient> {
    const { connect } = await import('mqtt');
    const client = connect(url, {
      clientId,
      clean: false,
      resubscribe: false,
      reconnectOnConnackError: true,
      reconnectPeriod: 2000,
    });
    const complain = (error: unknown): void => log.warn(`The bridge to MQTT_BRIDGE_URL failed: ${messageOf(error)}`);

    // The client acknowledges a message when this calls back, and reads the next one only then.
    client.handleMessage = (packet, acknowledge): void => this.store(topic, packet, () => acknowledge());
    client.on('error', complain);
    client.on('connect', () => {
      client.subscribeAsync(topic, { qos: 1 }).then(
        ([granted]) => {
          if (granted?.qos) log.info(`The bridge follows ${topic}`);
          else
            log.warn(`The broker gives the bridge ${topic} at QoS 0 only, so it keeps nothing while Fairlead is away`);
        },
        (error: unknown) => {
          complain(error);
          // The next renewal of the lease connects, and asks, again.
          if (this.client === client) void this.disconnect();
        },
      );
    });
    return client;
  }

  private async disconnect(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    await client?.endAsync(true);
  }

  private store(filter: string, { topic, payload, retain }: IPublishPacket, acknowledge: () => void): void {
    // The broker repeats a retained message at every subscription, as if it were new.
    if (retain) return acknowledge();

    const levels = topic.split('/');
    const from = levels[filter.split('/').indexOf('+')] ?? '';
    const format = FORMATS.find((name) => name === levels.at(-1)) ?? 'telemetry';
    const raw = payload as Buffer;
    this.ingestQueue.accept(
      { from, topic, format, payload: new TextDecoder().decode(raw), raw, bytes: raw.length },
      acknowledge,
    );
  }
}
