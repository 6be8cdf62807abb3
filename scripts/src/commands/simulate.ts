import { setTimeout as delay } from 'node:timers/promises';
import { topics } from '@fairlead/contracts';
import { LOOPBACK, SetUpError } from '@fairlead/servers';
import { messageOf } from '@fairlead/service-kit';
import type { MqttClient } from 'mqtt';
import { z } from 'zod';
import { readSettings, type Settings } from '../settings';
import { Api, setUpVessel } from '../simulation/set-up-fleet';
import { Vessel } from '../simulation/vessel';

const MINUTE_MS = 60_000;
const READINGS_IN_MESSAGE = 500;

function between(least: number, most: number): z.ZodCoercedNumber {
  const remedy = `Give a number from ${least} to ${most}`;
  return z.coerce.number(remedy).min(least, remedy).max(most, remedy);
}

const Options = z.object({
  url: z.url({ protocol: /^https?$/, error: 'Give an address such as http://127.0.0.1:3000' }).optional(),
  mqttUrl: z.url({ protocol: /^mqtts?$/, error: 'Give an address such as mqtt://127.0.0.1:1883' }).optional(),
  vessels: between(1, 200).int('Give a whole number'),
  interval: between(0.1, 3600),
  history: between(0, 8784),
  duration: between(0, 2_000_000).optional(),
});
type Options = z.infer<typeof Options>;

function readOptions(given: unknown): Options {
  const { data, error } = Options.safeParse(given);
  if (data) return data;
  const flagOf = (name: unknown): string => `--${String(name).replace('Url', '-url')}`;
  throw new SetUpError(error.issues.map(({ path, message }) => `${flagOf(path[0])}: ${message}.`).join('\n'));
}

async function signIn(url: string, settings: Settings): Promise<Api> {
  const { FAIRLEAD_API_KEY: key, FAIRLEAD_ADMIN_EMAIL: email, FAIRLEAD_ADMIN_PASSWORD: password } = settings;
  if (key) return new Api(url, key);
  if (email && password) return new Api(url).signIn(email, password);
  throw new SetUpError(
    'Set FAIRLEAD_API_KEY to a key from Admin, API keys, or set FAIRLEAD_ADMIN_EMAIL and FAIRLEAD_ADMIN_PASSWORD.',
  );
}

async function connect(mqttUrl: string, token: string): Promise<MqttClient> {
  const { connectAsync } = await import('mqtt');
  const client = await connectAsync(mqttUrl, { username: token }, false).catch((error: unknown) => {
    throw new SetUpError(`Can't connect to ${mqttUrl} (${messageOf(error)}). Check --mqtt-url or MQTT_PORT.`);
  });
  return client.on('error', (error) => console.error(`${mqttUrl}: ${error.message}`));
}

async function publish(client: MqttClient, vessel: Vessel, times: number[]): Promise<void> {
  const readings = times.map((ts) => ({ ts, values: vessel.readingsAt(ts) }));
  await client.publishAsync(topics.telemetry, JSON.stringify(readings), { qos: 1 });
}

/** A reading for each whole minute, so a second run sends the same ones. */
async function sendHistory(client: MqttClient, vessel: Vessel, hours: number): Promise<void> {
  const [now, count] = [Math.floor(Date.now() / MINUTE_MS), Math.round(hours * 60)];
  const times = Array.from({ length: count }, (_, index) => (now - count + index + 1) * MINUTE_MS);
  while (times.length > 0) await publish(client, vessel, times.splice(0, READINGS_IN_MESSAGE));
}

export async function simulate(given: unknown): Promise<void> {
  const [options, settings] = [readOptions(given), readSettings()];
  const url = options.url ?? `http://${LOOPBACK}:${settings.PORT}`;
  const scheme = settings.MQTT_TLS_CERT ? 'mqtts' : 'mqtt';
  const mqttUrl = options.mqttUrl ?? `${scheme}://${new URL(url).hostname}:${settings.MQTT_PORT}`;
  const api = await signIn(url, settings);

  const fleet: { vessel: Vessel; client: MqttClient }[] = [];
  for (const vessel of Array.from({ length: options.vessels }, (_, index) => new Vessel(index))) {
    const client = await connect(mqttUrl, await setUpVessel(api, vessel));
    await sendHistory(client, vessel, options.history);
    fleet.push({ vessel, client });
    console.log(`${vessel.code} ${vessel.name} is on the air.`);
  }
  console.log(`Publishing to ${mqttUrl} every ${options.interval} s. Press Ctrl+C to stop.`);

  const end = Date.now() + (options.duration ?? Infinity) * 1000;
  for (;;) {
    await Promise.all(fleet.map(({ vessel, client }) => publish(client, vessel, [Date.now()])));
    if (Date.now() + options.interval * 1000 > end) break;
    await delay(options.interval * 1000);
  }
  await Promise.all(fleet.map(({ client }) => client.endAsync()));
}
