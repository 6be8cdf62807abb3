import { setTimeout as delay } from 'node:timers/promises';
import { LOOPBACK, SetUpError } from '@fairlead/servers';
import type { MqttClient } from 'mqtt';
import { z } from 'zod';
import { readSettings, type Settings } from '../settings';
import { Api } from '../../simulator/api';
import { connect, type Instruments, publish, timesUpTo } from '../../simulator/publishing';
import { fleetMember, setUpVessel } from '../../simulator/set-up-fleet';

const MINUTE_MS = 60_000;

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

export async function simulate(given: unknown): Promise<void> {
  const [options, settings] = [readOptions(given), readSettings()];
  const url = options.url ?? `http://${LOOPBACK}:${settings.PORT}`;
  const scheme = settings.MQTT_TLS_CERT ? 'mqtts' : 'mqtt';
  const mqttUrl = options.mqttUrl ?? `${scheme}://${new URL(url).hostname}:${settings.MQTT_PORT}`;
  const api = await signIn(url, settings);

  const fleet: { measure: Instruments; client: MqttClient }[] = [];
  for (const member of Array.from({ length: options.vessels }, (_, index) => fleetMember(index))) {
    const client = await connect(mqttUrl, await setUpVessel(api, member));
    const measure: Instruments = (at) => member.vessel.readingsAt(at);
    await publish(client, measure, timesUpTo(Date.now(), options.history * 60 * MINUTE_MS, MINUTE_MS));
    fleet.push({ measure, client });
    console.log(`${member.code} ${member.name} is on the air.`);
  }
  console.log(`Publishing to ${mqttUrl} every ${options.interval} s. Press Ctrl+C to stop.`);

  const end = Date.now() + (options.duration ?? Infinity) * 1000;
  for (;;) {
    await Promise.all(fleet.map(({ measure, client }) => publish(client, measure, [Date.now()])));
    if (Date.now() + options.interval * 1000 > end) break;
    await delay(options.interval * 1000);
  }
  await Promise.all(fleet.map(({ client }) => client.endAsync()));
}
