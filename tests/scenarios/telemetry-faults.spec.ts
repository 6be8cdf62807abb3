import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import {
  alarmRules,
  alarms,
  deviceReadings,
  devices,
  retention,
  topics,
  unknownDevices,
  unreadMessages,
} from '@fairlead/contracts';
import { ensureMosquitto, type PrivateServer, startPrivateMosquitto } from '@fairlead/servers';
import {
  Company,
  eventually,
  Fleet,
  inParallel,
  Logger,
  makeCertificate,
  Member,
  scratchFolder,
  startPlainBroker,
  startServers,
} from '@fairlead/testing';
import { Client as Database } from 'pg';

const START = Date.UTC(2025, 2, 1);

let folder: string;
let broker: PrivateServer;
let given: Company;
let fleet: Fleet;
let ca: Buffer;

// Two replicas, both with TLS and both bridged to one Mosquitto.
beforeAll(async () => {
  folder = await scratchFolder();
  const { cert, key } = makeCertificate(folder, 'mqtt');
  ca = readFileSync(cert);

  broker = await startPrivateMosquitto(await ensureMosquitto(), folder);
  const env = { MQTT_TLS_CERT: cert, MQTT_TLS_KEY: key, MQTT_BRIDGE_URL: broker.url };
  given = await Company.open({ apart: ['telemetry', 'telemetry'], env, servers: startServers });
  fleet = new Fleet(given);
});
afterEach(() => fleet.disconnect());
afterAll(async () => {
  await Promise.all([given.close(), broker.stop()]);
  await rm(folder, { recursive: true });
});

const replicas = () => [0, 1].map((replica) => given.product.processOf('telemetry', replica));
const killService = () =>
  Promise.all(replicas().map((replica) => replica.stop('SIGKILL').then(() => replica.startAgain())));
const numbers = (count) => [...Array(count).keys()];

async function loggerAt(replica, options = {}, device = undefined) {
  const known = device ?? (await fleet.device());
  const url = replicas()[replica].mqttUrl.replace('mqtt:', 'mqtts:');
  return new Logger(given, known, await fleet.connect(url, { username: known.token, ca, ...options }));
}

/** Runs a job while no reading can be committed. It is told when a commit has begun to wait. */
async function whileCommitsWait(job) {
  const database = new Database(given.product.servers.postgres.url);
  await database.connect();
  await database.query('BEGIN; LOCK telemetry.readings IN SHARE MODE');
  const blocked = `SELECT pid FROM pg_locks WHERE relation = 'telemetry.readings'::regclass AND NOT granted`;
  try {
    await job(() => eventually(async () => expect((await database.query(blocked)).rows).not.toEqual([])));
    // A statement whose client was killed would otherwise go on to commit.
    await database.query(`SELECT pg_terminate_backend(pid, 5000) FROM (${blocked}) AS waiting`);
  } finally {
    await database.end();
  }
}

test('with TLS set, the endpoint takes no plain connection, and a revocation reaches every replica', async () => {
  const first = await loggerAt(0);
  const second = await loggerAt(1, {}, first.device);
  await expect(fleet.connect(replicas()[0].mqttUrl, { username: first.device.token })).rejects.toThrow();

  await given.admin.call(devices.revokeToken, { id: first.id });
  await eventually(() => expect([first.client.connected, second.client.connected]).toEqual([false, false]));
});

test.each([4, 5])('nothing is acknowledged before its commit, at protocol level %i', async (protocolVersion) => {
  const logger = await loggerAt(0, { protocolVersion });
  let acknowledged;
  await whileCommitsWait(async (commitWaits) => {
    acknowledged = logger.publishes({ rpm: 720 });
    await commitWaits();
    // A refusal that was asked for later has come back, so an early acknowledgement would be here too.
    await expect(logger.client.subscribeAsync('#')).rejects.toThrow();
    expect(await Promise.race([acknowledged, 'still waiting'])).toBe('still waiting');
  });
  await acknowledged;
  expect(await logger.readings()).toMatchObject([{ value: 720 }]);
});

test('the service and then PostgreSQL are killed under load, and every acknowledged message is there once', async () => {
  const MESSAGES = 1500;
  const loggers = await Promise.all(
    numbers(6).map((index) =>
      loggerAt(index % 2, { protocolVersion: index < 3 ? 4 : 5, reconnectPeriod: 100, reconnectOnConnackError: true }),
    ),
  );
  const [acknowledged, struck] = [[], []];
  const faults = { 2000: killService, 6000: () => given.product.servers.postgres.kill() };

  // As devices do, they send again what was in flight when the connection broke, and nothing that was acknowledged.
  const load = (logger) =>
    inParallel(numbers(MESSAGES), 20, async (n) => {
      await logger.publishes({ ts: START + n * 1000, values: { n, rpm: 720 } });
      const fault = faults[acknowledged.push(n)];
      if (fault) struck.push(fault());
    });
  await Promise.all(loggers.map(load));
  await Promise.all(struck);
  expect(struck).toHaveLength(2);

  for (const logger of loggers) {
    const readings = await eventually(() => logger.readings('n'));
    expect(readings.map(({ value }) => value)).toEqual(numbers(MESSAGES));
  }
  await eventually(async () => {
    const rolledUp = await given.product.sql(
      `SELECT sum(count)::int AS count, sum(sum) FROM telemetry.roll_ups WHERE key = 'n' GROUP BY seconds`,
    );
    expect(rolledUp).toEqual(Array(3).fill({ count: 6 * MESSAGES, sum: 3 * MESSAGES * (MESSAGES - 1) }));
  });
});

test("a hold time, a silence limit and the bridge's unacknowledged messages all survive a kill", async () => {
  const [logger, bridged] = [await loggerAt(0), await fleet.device()];
  const publisher = await fleet.connect(broker.url);
  const viaBroker = (code, n) =>
    publisher.publishAsync(`devices/${code}/telemetry`, JSON.stringify({ ts: START + n, values: { n } }), { qos: 1 });
  const bridgedValues = async () =>
    (await given.admin.all(deviceReadings.list, { id: bridged.id })).map(({ value }) => value);
  const raised = async () =>
    (await given.admin.all(alarms.list, { deviceId: logger.id, open: true })).map(({ title }) => title);

  const hot = { kind: 'threshold', key: 't', direction: 'above', raiseAt: '95', holdSeconds: 60 };
  await given.admin.call(alarmRules.create, { name: 'Hot', deviceId: logger.id, condition: hot });
  await given.admin.call(alarmRules.create, {
    name: 'Silent',
    deviceId: logger.id,
    condition: { kind: 'silence', seconds: 300 },
  });
  const start = Date.now() - 60_000;
  await logger.publishes({ ts: start, values: { t: 96 } });
  await logger.digested(1);

  const freeTheLease = () => given.product.sql(`UPDATE telemetry.bridge_lease SET held_until = now()`);
  await eventually(async () => {
    await viaBroker(bridged.code, 0);
    expect(await bridgedValues()).toEqual([0]);
  });
  await whileCommitsWait(async (commitWaits) => {
    await Promise.all(numbers(50).map((n) => viaBroker(bridged.code.toLowerCase(), n)));
    await viaBroker('NEW-1', 0);
    await commitWaits();
    await Promise.all(replicas().map((replica) => replica.stop('SIGKILL')));
  });
  await freeTheLease();
  await Promise.all(replicas().map((replica) => replica.startAgain()));

  await eventually(async () => expect(await bridgedValues()).toEqual(numbers(50)));
  await eventually(async () =>
    expect(await given.admin.all(unknownDevices.list, {})).toMatchObject([{ name: 'NEW-1', heldCount: 1 }]),
  );

  const again = await loggerAt(1, {}, logger.device);
  await again.publishes({ ts: start + 60_000, values: { t: 96 } });
  await eventually(async () => expect(await raised()).toEqual(['Hot']));
  await given.product.setClock(new Date(Date.now() + 301_000).toISOString());
  await eventually(async () => expect(await raised()).toEqual(['Silent', 'Hot']));
  await again.publishes({ rpm: 0 }, topics.telemetry);
  await eventually(async () => expect(await raised()).toEqual(['Hot']));
});

test('the bridge works with a broker that has no shared subscriptions, and keeps what it cannot place', async () => {
  const plain = await startPlainBroker();
  const [device, retired] = [await fleet.device(), await fleet.device()];
  await given.admin.call(devices.deactivate, { id: retired.id });
  await Promise.all(replicas().map((replica) => replica.stop()));
  const env = { MQTT_BRIDGE_URL: plain.url };
  const others = await Promise.all([1, 2].map(() => given.product.addReplica(['telemetry'], env)));
  try {
    await plain.subscribed;
    const publisher = await fleet.connect(plain.url);
    const publish = (topic, payload) => publisher.publishAsync(`devices/${topic}`, payload, { qos: 1 });
    await publish(`${device.code}/telemetry`, '{"rpm":720}');
    await publish(`${device.code}/attributes`, '{"firmware":"1.10"}');
    for (const name of [retired.code, ' ']) await publish(`${name}/telemetry`, '{"rpm":1}');

    await eventually(async () => {
      const kept = await given.admin.all(unreadMessages.list, { q: 'devices/' });
      expect(kept.map(({ deviceId }) => deviceId).sort()).toEqual([retired.id, null].sort());
    });
    expect(await given.admin.all(deviceReadings.list, { id: device.id })).toMatchObject([
      { value: 720 },
      { value: '1.10' },
    ]);
  } finally {
    await Promise.all(others.map((replica) => replica.stop()));
    plain.stop();
    await Promise.all(replicas().map((replica) => replica.startAgain()));
  }
});

test('retention drops old months of readings, keeps their roll-ups, and sets older arrivals aside', async () => {
  const logger = await loggerAt(0);
  const { id } = logger;
  await logger.publishes([{ ts: START, values: { t: 80 } }, { t: 81 }]);
  await logger.digested(1);
  await expect(given.admin.call(retention.update, { rollUpDays: 10 })).rejects.toMatchObject({
    code: 'roll-ups-too-short',
  });
  await given.admin.call(retention.update, { readingDays: 90 });

  await given.product.setClock(new Date(Date.now() + 2 * 3_600_000).toISOString());
  given.admin = await Member.signIn(given.product.url, given.admin.email);
  await eventually(async () => expect(await logger.readings()).toMatchObject([{ value: 81 }]));
  const chart = await given.admin.call(deviceReadings.chart, { id, key: 't', to: '2025-03-01T00:30:00Z', hours: 1 });
  expect(chart.points).toMatchObject([{ mean: 80 }]);

  await eventually(async () => {
    await logger.publishes({ ts: START, values: { t: 80 } });
    expect((await logger.problems())[0].reason).toContain('further back than readings are kept');
  });
});
