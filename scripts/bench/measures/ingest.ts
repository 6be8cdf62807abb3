import { setTimeout as delay } from 'node:timers/promises';
import { devices, purchaseOrders, topics } from '@fairlead/contracts';
import { inParallel } from '@fairlead/testing';
import type { MqttClient } from 'mqtt';
import { untilHandled } from '../backlogs';
import { type Company, type Logger, nth } from '../company/company';
import { makeLoggers } from '../company/masters';
import { connectLogger, KEYS, valueSets } from '../company/readings';
import { assertRight, figure, type Finding } from '../findings';
import { against, type Peers } from '../peers';
import { millisecondsOf, percentile } from '../timing';

const FLOOD_SECONDS = 30;
const FLEET = { devices: 5000, keys: 3, seconds: 30 };
const LISTS_TIMED = 300;
const PAUSE_BETWEEN_LISTS_MS = 50;

interface Load {
  keys: number;
  seconds: number;
  /** Between two messages of a device. At 0, each is sent as soon as the last is acknowledged. */
  intervalMs: number;
}

/** Loggers of this run alone, so that all that is stored for them was sent by it. */
async function withLoggers<Result>(
  company: Company,
  count: number,
  job: (loggers: Logger[], clients: MqttClient[]) => Promise<Result>,
): Promise<Result> {
  const loggers = await makeLoggers(company.admin, `${Date.now().toString(36)}-`, count);
  const clients: MqttClient[] = [];
  await inParallel(loggers, 50, async (logger) => clients.push(await connectLogger(company, logger)));
  await untilHandled(company.installation);

  const result = await job(loggers, clients);
  await Promise.all(clients.map((client) => client.endAsync()));
  await inParallel(loggers, 8, ({ id }) => company.admin.call(devices.deactivate, { id }));
  await untilHandled(company.installation);
  return result;
}

/** Returns how long each acknowledgement took. */
async function publish(clients: MqttClient[], { keys, seconds, intervalMs }: Load): Promise<number[]> {
  const [sets, start, firstTime] = [valueSets(keys), performance.now(), Date.now()];
  const waits: number[] = [];

  const sendAll = async (client: MqttClient, index: number): Promise<void> => {
    for (let sent = 0; ; sent++) {
      const due = (sent + index / clients.length) * intervalMs;
      const elapsed = performance.now() - start;
      if ((intervalMs ? due : elapsed) >= seconds * 1000) return;
      if (due > elapsed) await delay(due - elapsed);

      const message = `{"ts":${firstTime + Math.round(intervalMs ? due : sent)},"values":${nth(sets, waits.length)}}`;
      const sentAt = performance.now();
      await client.publishAsync(topics.telemetry, message, { qos: 1 });
      waits.push(performance.now() - sentAt);
    }
  };
  await Promise.all(clients.map(sendAll));
  return waits;
}

async function assertNoneLost(
  { installation }: Company,
  loggers: Logger[],
  messages: number,
  keys: number,
): Promise<void> {
  const ids = [loggers.map(({ id }) => id)];
  const stored = await installation.count('telemetry.readings, jsonb_object_keys(data) WHERE device_id = ANY($1)', ids);
  const [rolledUp] = await installation.sql<{ sum: string }>(
    'SELECT sum(count) FROM telemetry.roll_ups WHERE device_id = ANY($1) AND seconds = 60',
    ids,
  );
  const [heard] = await installation.sql<{ sum: string }>(
    'SELECT sum(message_count) FROM telemetry.device_activity WHERE device_id = ANY($1)',
    ids,
  );
  assertRight('Values stored', stored, messages * keys);
  assertRight('Values in roll-ups', Number(rolledUp?.sum), messages * keys);
  assertRight('Messages counted', Number(heard?.sum), messages);
}

/** The clock stops when the last value is in its roll-ups and has been judged by the alarm rule. */
export function flood(company: Company, peers: Peers): Promise<Finding[]> {
  return withLoggers(company, 50, async (loggers, clients) => {
    let messages = 0;
    const ms = await millisecondsOf(async () => {
      messages = (await publish(clients, { keys: KEYS, seconds: FLOOD_SECONDS, intervalMs: 0 })).length;
      await untilHandled(company.installation);
    });
    await assertNoneLost(company, loggers, messages, KEYS);

    const perSecond = (messages * KEYS * 1000) / ms;
    const { words, met } = against(perSecond, peers.nodeRedValues, (ratio) => ratio >= 1);
    const measured = `${figure(perSecond)} values a second${words}, none lost`;
    return [{ work: 'MQTT at QoS 1, 50 devices', measured, target: "Mosquitto and Node-RED's", met }];
  });
}

async function listP95({ buyer }: Company): Promise<number> {
  const times: number[] = [];
  while (times.length < LISTS_TIMED) {
    times.push(await millisecondsOf(() => buyer.call(purchaseOrders.list, {})));
    await delay(PAUSE_BETWEEN_LISTS_MS);
  }
  return percentile(times, 0.95);
}

export function fleet(company: Company): Promise<Finding[]> {
  return withLoggers(company, FLEET.devices, async (loggers, clients) => {
    const idle = await listP95(company);
    const sending = publish(clients, { ...FLEET, intervalMs: 1000 });
    const [waits, busy] = await Promise.all([sending, delay(3000).then(() => listP95(company))]);
    await untilHandled(company.installation);
    await assertNoneLost(company, loggers, FLEET.devices * FLEET.seconds, FLEET.keys);

    const [held, acknowledgedIn] = [clients.filter(({ connected }) => connected).length, percentile(waits, 0.99)];
    return [
      {
        work: '5,000 devices, each 3 values a second',
        measured: `${figure(held)} held, none lost, acknowledged in ${figure(acknowledgedIn)} ms at p99`,
        target: 'Held, none lost, within 1 s',
        met: held === FLEET.devices && acknowledgedIn < 1000,
      },
      {
        work: 'List of orders beside those 15,000 values a second',
        measured: `p95 ${figure(busy, 1)} ms, ${figure(busy / idle, 2)} times ${figure(idle, 1)} when idle`,
        target: '3 times idle',
        met: busy <= 3 * idle,
      },
    ];
  });
}
