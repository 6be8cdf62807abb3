import { topics } from '@fairlead/contracts';
import { SetUpError } from '@fairlead/servers';
import { messageOf } from '@fairlead/service-kit';
import type { MqttClient } from 'mqtt';

const READINGS_IN_MESSAGE = 500;

/** What a device would measure at a time. */
export type Instruments = (at: number) => object;

export async function connect(mqttUrl: string, token: string): Promise<MqttClient> {
  const { connectAsync } = await import('mqtt');
  const client = await connectAsync(mqttUrl, { username: token }, false).catch((error: unknown) => {
    throw new SetUpError(`Can't connect to ${mqttUrl} (${messageOf(error)}). Check --mqtt-url or MQTT_PORT.`);
  });
  return client.on('error', (error) => console.error(`${mqttUrl}: ${error.message}`));
}

export async function publish(client: MqttClient, measure: Instruments, times: number[]): Promise<void> {
  for (let first = 0; first < times.length; first += READINGS_IN_MESSAGE) {
    const readings = times.slice(first, first + READINGS_IN_MESSAGE).map((ts) => ({ ts, values: measure(ts) }));
    await client.publishAsync(topics.telemetry, JSON.stringify(readings), { qos: 1 });
  }
}

/** The whole steps of a span that ends at a time, so that a second run sends the same ones. */
export function timesUpTo(end: number, spanMs: number, stepMs: number): number[] {
  const [last, count] = [Math.floor(end / stepMs), Math.round(spanMs / stepMs)];
  return Array.from({ length: count }, (_, index) => (last - count + index + 1) * stepMs);
}
