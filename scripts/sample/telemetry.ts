import { alarmRules, devices, latestReadings, meters } from '@fairlead/contracts';
import { clock, messageOf } from '@fairlead/service-kit';
import { connect, type Instruments, publish, timesUpTo } from '../simulator/publishing';
import { COOLANT_RULE } from '../simulator/set-up-fleet';
import { instruments } from '../simulator/vessel';
import { allDone, FIRST_DAY } from './diary';
import { BROKEN_DOWN, pontoon, type Ship, ships } from './facts/fleet';
import type { LoadedSample, Sample } from './sample';
import { simulated } from './voyages';
import { until } from './waiting';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const RECENT_MS = 48 * HOUR_MS;
const PUBLISH_EVERY_MS = 10_000;

const labels = { ...instruments, batteryVoltage: ['Start battery', 'V'] };

/** The charger of the vessel that is laid up has tripped, so one alarm is open at any hour. */
function instrumentsOf(ship: Ship, today: number): Instruments {
  const vessel = simulated(ship, today);
  return (at) => {
    const readings = vessel.readingsAt(at);
    const isFlat = ship.code === BROKEN_DOWN && at > today - 20 * HOUR_MS;
    return { ...readings, batteryVoltage: isFlat ? 22.4 : readings.rpm > 0 ? 27.8 : 26.6 };
  };
}

const recently = (now: number): number[] => timesUpTo(now, RECENT_MS, 10 * MINUTE_MS);

async function enterRules({ maintainer }: Sample): Promise<void> {
  await maintainer.call(alarmRules.create, COOLANT_RULE);
  await maintainer.call(alarmRules.create, {
    name: 'Start battery low',
    severity: 'critical',
    condition: { kind: 'threshold', key: 'batteryVoltage', direction: 'below', raiseAt: '23.5', clearAt: '25' },
  });
  await maintainer.call(alarmRules.create, {
    name: 'Oil pressure low',
    severity: 'critical',
    condition: { kind: 'threshold', key: 'oilPressure', direction: 'below', raiseAt: '2.5', clearAt: '3' },
    guard: { key: 'rpm', direction: 'above', value: '300' },
  });
}

/** Her year comes as a report a day, and her last two days in full. */
async function fitLogger({ maintainer, diary, ids }: Sample, ship: Ship, mqttUrl: string): Promise<string> {
  const draft = { code: `${ship.code}-LOG`, name: `${ship.name} logger`, assetId: ids.asset(ship.code) };
  const { id, token } = await maintainer.call(devices.create, draft);
  for (const [key, [label, unit]] of Object.entries(labels)) {
    await maintainer.call(devices.describeKey, { id, key, label, unit });
  }

  const now = clock.now().toMillis();
  const year = timesUpTo(now - RECENT_MS, -FIRST_DAY * 24 * HOUR_MS - RECENT_MS, 23 * HOUR_MS);
  const client = await connect(mqttUrl, token);
  const measure = instrumentsOf(ship, diary.time(0).toMillis());
  await publish(client, measure, [...year, ...recently(now), now]).finally(() => client.endAsync());

  // Her meter has been read by hand until now, and takes over from the logger's latest figure.
  const latest = async (): Promise<string> =>
    (await maintainer.call(latestReadings.ofDevice, { id })).engineHours?.at ?? '';
  await until(async () => Date.parse(await latest()) === now);
  await maintainer.call(meters.update, { id: ids.meter(ship.code), deviceId: id, key: 'engineHours' });
  return token;
}

/** Its battery gave out three days ago. */
async function fitTracker({ maintainer, diary, ids }: Sample, mqttUrl: string): Promise<void> {
  const draft = { code: `${pontoon.code}-GPS`, name: `${pontoon.name} tracker`, assetId: ids.asset(pontoon.code) };
  await diary.asOn(-3, async () => {
    const { id, token } = await maintainer.call(devices.create, draft);
    const client = await connect(mqttUrl, token);
    await publish(client, () => ({ latitude: 51.83, longitude: 3.8 }), [clock.now().toMillis()]);
    await client.endAsync();
    const condition = { kind: 'silence', seconds: 24 * 3600 } as const;
    await maintainer.call(alarmRules.create, { name: 'Tracker silent', deviceId: id, condition });
  });
}

/** Returns the token of each vessel's logger. */
export async function enterTelemetry(sample: Sample, mqttUrl: string): Promise<LoadedSample['tokens']> {
  const tokens: LoadedSample['tokens'] = {};
  await fitTracker(sample, mqttUrl);
  await enterRules(sample);
  await allDone(ships.map(async (ship) => (tokens[ship.code] = await fitLogger(sample, ship, mqttUrl))));
  return tokens;
}

/** Puts the loggers on the air, each with what it missed of the last two days. Returns the way to stop them. */
export async function keepPublishing(mqttUrl: string, { today, tokens }: LoadedSample): Promise<() => Promise<void>> {
  const stops: (() => Promise<void>)[] = [];
  for (const ship of ships) {
    // Whoever is trying the product out may have revoked its token.
    const client = await connect(mqttUrl, tokens[ship.code] ?? '').catch(() => undefined);
    if (!client) continue;

    const measure = instrumentsOf(ship, today);
    const send = (times: number[]): Promise<void> =>
      publish(client, measure, times).catch((error: unknown) => console.error(`${ship.name}: ${messageOf(error)}`));
    await send([...recently(clock.now().toMillis()), clock.now().toMillis()]);
    const timer = setInterval(() => client.connected && void send([clock.now().toMillis()]), PUBLISH_EVERY_MS);
    stops.push(() => {
      clearInterval(timer);
      return client.endAsync(true);
    });
  }
  return () => allDone(stops.map((stop) => stop()));
}
