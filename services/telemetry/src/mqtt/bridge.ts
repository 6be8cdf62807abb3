import { randomUUID } from 'node:crypto';
import { type MessageFormat, name as deviceName } from '@fairlead/contracts';
import { BackgroundLoop, type BridgeSettings, log, messageOf, ServiceRuntime } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { IPublishPacket, MqttClient } from 'mqtt';
import { Intake } from '../ingest/intake';

const LEASE_SECONDS = 10;

/**
 * Subscribes to a company's own broker. Its session there outlasts the connection, so the broker keeps what has not
 * been acknowledged. A session has room for one client, so replicas take a lease in turn.
 */
@Injectable()
export class Bridge {
  private readonly id = randomUUID();
  private loop: BackgroundLoop | undefined;
  private client: MqttClient | undefined;

  constructor(
    @Inject(ServiceRuntime) private readonly runtime: ServiceRuntime,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  start(): void {
    const { bridge } = this.runtime.settings.mqtt;
    this.loop = bridge && new BackgroundLoop('The bridge', 2000, () => this.followLease(bridge));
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
      client.subscribeAsync(topic, { qos: 1 }).then(() => log.info(`The bridge follows ${topic}`), complain);
    });
    return client;
  }

  private async disconnect(): Promise<void> {
    await this.client?.endAsync(true);
    this.client = undefined;
  }

  private store(filter: string, { topic, payload, retain }: IPublishPacket, acknowledge: () => void): void {
    const levels = topic.split('/');
    const from = deviceName.safeParse(levels[filter.split('/').indexOf('+')]).data;
    // The broker repeats a retained message at every subscription, as if it were new.
    if (!from || retain) return acknowledge();

    const last = levels.at(-1);
    const format: MessageFormat = last === 'nmea' || last === 'signalk' ? last : 'telemetry';
    const text = new TextDecoder().decode(payload as Buffer);
    this.intake.accept({ from, topic, format, payload: text, bytes: payload.length }, acknowledge);
  }
}
