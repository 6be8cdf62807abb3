import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  alarmRules,
  alarms,
  assetReadings,
  assets,
  deviceReadings,
  devices,
  latestReadings,
  MAX_MESSAGE_BYTES,
  meters,
  notifications,
  pmSchedules,
  topics,
  unknownDevices,
  workOrders,
} from '@fairlead/contracts';
import { Company, eventually, FairleadProcess, Fleet, mosquittoPub, PASSWORD, workspaceRoot } from '@fairlead/testing';
import fc from 'fast-check';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const NOON = Date.UTC(2025, 2, 1, 12);

let given: Company;
let fleet: Fleet;
let mqttUrl: string;

beforeAll(async () => {
  given = await Company.open();
  fleet = new Fleet(given);
  ({ mqttUrl } = given.product.processOf('telemetry'));
});
afterAll(async () => {
  await fleet.disconnect();
  await given.close();
});

const iso = (at) => new Date(at).toISOString();
const timed = (ts, values) => ({ ts, values });
const valuesOf = (rows) => rows.map(({ value }) => value);
const post = (token, path, body) => fetch(`${given.product.url}/api/v1/${token}/${path}`, { method: 'POST', body });
const ended = (client) => eventually(() => expect(client.connected).toBe(false));
const rowsBecome = (list, input, rows) =>
  eventually(async () => expect(await given.admin.all(list, input)).toMatchObject(rows));

// Most of a story's time is spent waiting for a digest, so those with devices of their own wait together.
const story = test.concurrent;

describe('a device', () => {
  story('publishes with mosquitto_pub, and its token is kept nowhere', async () => {
    const { id, token } = await fleet.device();
    const to = ['-h', '127.0.0.1', '-p', new URL(mqttUrl).port, '-t', topics.telemetry];
    await mosquittoPub(...to, '-q', '1', '-u', token, '-m', '{"rpm":720,"serial":"007","batch":"12E4"}');

    expect(await given.admin.call(latestReadings.ofDevice, { id })).toEqual({
      rpm: { at: expect.any(String), value: 720 },
      serial: { at: expect.any(String), value: '007' },
      batch: { at: expect.any(String), value: '12E4' },
    });
    for (const qos of [0, 2]) await mosquittoPub(...to, '-q', String(qos), '-u', token, '-m', `{"qos":${qos}}`);
    await rowsBecome(deviceReadings.list, { id, key: 'qos' }, [{ value: 0 }, { value: 2 }]);

    await expect(mosquittoPub(...to, '-u', 'wrong', '-m', '{}')).rejects.toThrow(/not authorised/);
    const kept = await given.product.sql(
      'SELECT to_json(d) FROM telemetry.devices d UNION ALL SELECT event FROM telemetry.outbox',
    );
    expect(JSON.stringify([kept, await given.admin.call(devices.get, { id })])).not.toContain(token);
  });

  story('loses its connection when its token is rotated or revoked', async () => {
    const { id, device, client } = await fleet.logger({ token: 'A1_TEST_TOKEN_KEPT_AS_IT_WAS' });
    const { token } = await given.admin.call(devices.rotateToken, { id });
    await ended(client);
    await expect(fleet.connect(mqttUrl, { username: device.token })).rejects.toMatchObject({ code: 5 });

    const again = await fleet.connect(mqttUrl, { username: token });
    expect(await given.admin.call(devices.revokeToken, { id })).toMatchObject({ status: 'revoked' });
    await ended(again);
    expect((await post(token, 'telemetry', '{"rpm":1}')).status).toBe(401);
  });

  story('can read nothing, and evicts only itself', async () => {
    const [first, second] = [await fleet.logger({}, { clientId: 'plc' }), await fleet.logger({}, { clientId: 'plc' })];
    await expect(first.client.subscribeAsync('#')).rejects.toMatchObject({ packet: { granted: [128] } });
    await Promise.all([first.publishes({ rpm: 1 }), second.publishes({ rpm: 2 })]);
    expect([await first.latest(), await second.latest()]).toEqual([{ rpm: 1 }, { rpm: 2 }]);

    await fleet.connect(mqttUrl, { username: first.device.token, clientId: 'plc' });
    await ended(first.client);
    expect(second.client.connected).toBe(true);
  });

  story('stores nothing twice, keeps both halves of one time, and has its latest by measured time', async () => {
    const logger = await fleet.logger();
    const messages = [
      timed(NOON, { rpm: 720 }),
      timed(NOON, { rpm: 720, oil: 4 }),
      timed((NOON - HOUR) / 1000, { rpm: 100 }),
    ];
    for (const message of [...messages, ...messages, timed(Date.now() + DAY, { rpm: 9 }), timed(86_400, { rpm: 8 })]) {
      await logger.publishes(message);
    }
    await Promise.all([1, 1, 2].map((starts) => logger.publishes({ starts })));

    expect((await logger.readings('rpm')).map(({ at, value }) => [at, value])).toEqual([
      [iso(NOON - HOUR), 100],
      [iso(NOON), 720],
    ]);
    expect(valuesOf(await logger.readings('starts'))).toEqual([1, 1, 2]);
    await logger.digested(11);
    expect(await logger.latest()).toEqual({ rpm: 720, oil: 4, starts: 2 });
    expect(await logger.problems()).toMatchObject([
      { kind: 'set-aside', reason: expect.stringContaining('future'), excerpt: expect.stringContaining('"rpm":9') },
      { kind: 'set-aside', reason: expect.stringContaining('before 2000') },
    ]);
    const { points } = await given.admin.call(deviceReadings.chart, {
      id: logger.id,
      key: 'rpm',
      from: '2020-01-01',
      to: '2025-12-31',
    });
    expect(points).toMatchObject([{ min: 100, mean: 410, max: 720 }]);

    for (const sort of ['at', '-at']) {
      const whole = await given.admin.call(deviceReadings.list, { id: logger.id, sort });
      expect(await given.admin.all(deviceReadings.list, { id: logger.id, sort, limit: 1 })).toEqual(whole.items);
    }
    expect(await given.admin.call(deviceReadings.list, { id: logger.id, limit: 1 })).toMatchObject({ total: 6 });
  });

  story('gets its acknowledgements in order, past malformed messages, until an oversized one', async () => {
    const logger = await fleet.logger();
    const acknowledged = [];
    const payloads = ['{"n":1}', '{"n":', '\0', '{"n":2}'];
    await Promise.all(payloads.map((payload, index) => logger.publishes(payload).then(() => acknowledged.push(index))));
    await logger.publishes({ n: 9 }, 'v1/devices/other/telemetry');
    await logger.publishes({ firmware: '1.0' }, 'v1/devices/me/attributes');
    expect(acknowledged).toEqual([0, 1, 2, 3]);

    // Only the start of a packet of 50 MB is sent, so the refusal can't have waited for the rest.
    const last = logger.publishes({ n: 3 });
    process.nextTick(() => logger.client.stream.write(Buffer.from([0x32, 0x80, 0x80, 0x80, 0x19, 0, 1])));
    await Promise.all([last, once(logger.client, 'close')]);

    expect(valuesOf(await logger.readings())).toEqual([1, 2, 3]);
    expect(await logger.problems()).toMatchObject([
      { kind: 'malformed', reason: 'It is not valid JSON.', excerpt: '{"n":' },
      { kind: 'malformed' },
      { kind: 'malformed', topic: 'v1/devices/other/telemetry' },
      { kind: 'oversized', reason: expect.stringContaining('52428800 bytes, and the limit is 262144') },
    ]);
    await logger.digested(8);
    expect(await given.admin.call(devices.get, { id: logger.id })).toMatchObject({
      status: 'reporting',
      malformedCount: 4,
    });
  });

  story('cannot stop its line with anything that it sends', async () => {
    const logger = await fleet.logger();
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\0', '\ud800', 'constructor', '__proto__', 'é'.repeat(200)),
    );
    const values = fc.dictionary(text, fc.oneof(text, fc.double(), fc.jsonValue({ stringUnit: 'binary' })), {
      maxKeys: 3,
    });
    const timedValues = fc.record({ ts: fc.oneof(fc.double(), fc.integer({ min: NOON, max: NOON + 9 })), values });
    const delta = fc.record({
      context: fc.option(text, { nil: undefined }),
      updates: fc.tuple(fc.record({ values: fc.tuple(fc.record({ path: text, value: values })) })),
    });
    const payload = fc.oneof(text, values, timedValues, delta, fc.dictionary(text, timedValues, { maxKeys: 1 }));
    const messages = fc.sample(fc.tuple(payload, fc.constantFrom(...Object.values(topics))), { seed: 7, numRuns: 600 });

    await Promise.all(messages.map(([sent, topic]) => logger.publishes(sent, topic)));
    await logger.publishes({ rpm: 720 });
    await logger.digested(601);
    expect(await logger.readings('rpm')).toMatchObject([{ value: 720 }]);
    expect(await logger.problems()).toHaveLength(200);
  });

  story('sends the same payloads by HTTP, up to the same limit', async () => {
    const logger = await fleet.logger();
    const send = async (path, body) => (await post(logger.device.token, path, body)).status;
    const padded = (bytes) => '{"full":true}'.padEnd(bytes);

    expect(await send('telemetry', JSON.stringify([timed(NOON, { rpm: 720 })]))).toBe(200);
    expect(await send('nmea', '$SDDPT,3.5,,\r\n')).toBe(200);
    expect(await send('signalk', '{"updates":[{"values":[{"path":"a.b","value":1}]}]}')).toBe(200);
    await logger.publishes(padded(MAX_MESSAGE_BYTES));
    expect(await logger.latest()).toEqual({ rpm: 720, 'environment.depth.belowTransducer': 3.5, 'a.b': 1, full: true });

    expect([await send('telemetry', '{"rpm":'), await send('telemetry', padded(MAX_MESSAGE_BYTES + 1))]).toEqual([
      400, 413,
    ]);
    expect(await logger.problems()).toMatchObject([{ kind: 'malformed' }, { kind: 'oversized' }]);
  });

  story('as a gateway writes only for its own devices, and unknown names wait for approval', async () => {
    const [gateway, stranger] = [await fleet.logger(), await fleet.logger()];
    const port = await fleet.logger({ gatewayId: gateway.id, alias: 'Port engine' });
    const send = (ts) => {
      const names = ['Port engine', 'Crane', stranger.device.code];
      return gateway.publishes(
        Object.fromEntries(names.map((name) => [name, [timed(ts, { load: 5 })]])),
        topics.gateway,
      );
    };
    await send(NOON);
    expect([await port.latest(), await stranger.latest(), await gateway.latest()]).toEqual([{ load: 5 }, {}, {}]);

    const [crane, other] = await given.admin.all(unknownDevices.list, { gatewayId: gateway.id });
    expect([crane, other]).toMatchObject([{ name: 'Crane', heldCount: 1 }, { name: stranger.device.code }]);
    await given.admin.call(unknownDevices.ignore, { id: other.id });
    const { id } = await given.admin.call(unknownDevices.approve, { id: crane.id });
    await send(NOON + MINUTE);

    await rowsBecome(deviceReadings.list, { id }, [{ at: iso(NOON) }, { at: iso(NOON + MINUTE) }]);
    await rowsBecome(unknownDevices.list, { gatewayId: gateway.id }, [{ ignored: true, heldCount: 0 }]);
  });
});

describe('readings', () => {
  story('follow the mounting at their measured time, and keep to their division', async () => {
    const [north, south] = [await given.division(), await given.division()];
    const [first, second] = [await fleet.asset({ divisionId: north.id }), await fleet.asset({ divisionId: south.id })];
    const logger = await fleet.logger({ assetId: first.id });
    const { id } = logger;
    await given.admin.call(devices.mount, { id, assetId: second.id, from: iso(NOON + 30_000) });
    await logger.publishes([timed(NOON + 30_000, { rpm: 900 }), timed(NOON + 29_000, { rpm: 100, old: 1 })]);
    await logger.digested(1);

    const year = { key: 'rpm', from: '2025-01-01', to: '2025-12-31' };
    for (const [asset, value] of [
      [first, 100],
      [second, 900],
    ]) {
      expect(await given.admin.all(assetReadings.list, { id: asset.id, key: 'rpm' })).toMatchObject([
        { value, assetName: asset.name },
      ]);
      expect(await given.admin.call(assetReadings.chart, { id: asset.id, ...year })).toMatchObject({
        points: [{ min: value, max: value }],
      });
      expect((await given.admin.call(assetReadings.keys, { id: asset.id })).items.at(-1)).toMatchObject({
        key: 'rpm',
        value,
      });
    }

    const [inNorth, inSouth] = [
      await given.member('maintainer', [north.id]),
      await given.member('maintainer', [south.id]),
    ];
    expect(valuesOf(await inSouth.all(deviceReadings.list, { id }))).toEqual([900]);
    expect(Object.keys(await inSouth.call(latestReadings.ofDevice, { id }))).toEqual(['rpm']);
    expect((await inSouth.call(devices.get, { id })).mountings).toMatchObject([{ assetId: second.id }]);
    await expect(inSouth.call(devices.mount, { id, assetId: second.id, from: '2020-01-01' })).rejects.toMatchObject({
      status: 403,
    });
    expect(await inNorth.all(devices.list, {})).toEqual([]);
    await expect(inNorth.call(deviceReadings.list, { id })).rejects.toMatchObject({ status: 404 });
    await expect(inNorth.call(assetReadings.list, { id: second.id })).rejects.toMatchObject({ status: 404 });
    await expect(inNorth.call(devices.create, { code: 'X', name: 'X' })).rejects.toMatchObject({
      code: 'division-required',
    });

    await given.admin.call(assets.update, { id: second.id, divisionId: north.id });
    await eventually(async () => expect(await inNorth.all(devices.list, {})).toMatchObject([{ id }]));
  });

  story('are scaled in the latest, the chart and the export', async () => {
    const logger = await fleet.logger({ name: '=Sensor' });
    const { id } = logger;
    await logger.publishes(timed(NOON, { level: 3, tag: '007' }));
    await given.admin.call(devices.describeKey, { id, key: 'level', label: 'Tank', unit: 'm', scale: '-0.1' });

    expect(await logger.latest()).toEqual({ level: -0.3, tag: '007' });
    const chart = await given.admin.call(deviceReadings.chart, { id, key: 'level', to: iso(NOON), hours: 1 });
    expect(chart.points).toEqual([{ at: iso(NOON), min: -0.3, mean: -0.3, max: -0.3, afterGap: false }]);
    expect(
      (await (await given.admin.fetch(`/devices/${id}/readings?format=csv`)).text()).split('\r\n').slice(1),
    ).toEqual([`${iso(NOON)},,'=Sensor,level,-0.3,m,`, `${iso(NOON)},,'=Sensor,tag,,,007`, '']);
  });

  story("over a year keep a second's spike, show a gap, and are corrected by late data", async () => {
    const logger = await fleet.logger();
    const start = Date.UTC(2024, 0, 1);
    const hours = [...Array(366 * 24).keys()].filter((hour) => hour < 2400 || hour >= 2640);
    for (let from = 0; from < hours.length; from += 3000) {
      await logger.publishes(hours.slice(from, from + 3000).map((hour) => timed(start + hour * HOUR, { t: 80 })));
    }
    await logger.digested(3);
    await logger.publishes(timed(start + 200 * DAY + 1000, { t: 145 }));
    await logger.digested(4);

    const { points } = await given.admin.call(deviceReadings.chart, {
      id: logger.id,
      key: 't',
      from: '2024-01-01',
      to: '2024-12-31',
    });
    expect(points).toHaveLength(712);
    expect(points.filter(({ max }) => max > 80)).toMatchObject([
      { at: iso(start + 200 * DAY), min: 80, mean: 85, max: 145 },
    ]);
    expect(points.filter(({ afterGap }) => afterGap)).toMatchObject([{ at: iso(start + 2640 * HOUR) }]);
  });

  story('of a position make a track of real fixes across 180 degrees', async () => {
    const logger = await fleet.logger();
    const longitudes = [179.8, 179.9, -179.9, -179.8];
    await logger.publishes(
      longitudes.map((longitude, hour) => timed(NOON + hour * HOUR, { latitude: -18, longitude })),
    );
    await logger.digested(1);

    expect((await given.admin.call(latestReadings.positions, { deviceId: logger.id })).items).toMatchObject([
      { latitude: -18, longitude: -179.8, track: longitudes.map((longitude) => ({ longitude })) },
    ]);
  });

  story('feed a meter: of 5000, 0, 5010 the zero is held, 10 is added, and a work order is raised', async () => {
    const vessel = await fleet.asset();
    const { id: assetId } = await fleet.asset({ parentId: vessel.id });
    const logger = await fleet.logger({ assetId: vessel.id });
    const { id } = await given.admin.call(meters.create, {
      assetId,
      name: 'Hours',
      unit: 'h',
      deviceId: logger.id,
      key: 'hours',
    });
    const start = Date.now() - 12 * HOUR;

    await logger.publishes(timed(start, { hours: 5000 }));
    await eventually(async () =>
      expect(await given.admin.call(meters.get, { id })).toMatchObject({ lifetime: '5000' }),
    );
    await given.admin.call(pmSchedules.create, {
      assetId,
      title: 'Oil change',
      mode: 'floating',
      meterId: id,
      meterInterval: '10',
    });
    await logger.publishes(timed(start + 6 * HOUR, { hours: 0 }));
    await logger.publishes(timed(start + 12 * HOUR, { hours: 5010 }));

    await rowsBecome(workOrders.list, { assetId }, [{ title: 'Oil change' }]);
    expect(await given.admin.call(meters.get, { id })).toMatchObject({ lifetime: '5010', heldCount: 1 });
    await rowsBecome(meters.readings, { id, status: 'held' }, [{ value: '0' }]);
  });

  story('feed a meter from their value when it is linked, and only while the device is on its vessel', async () => {
    const [vessel, other] = [await fleet.asset(), await fleet.asset()];
    const logger = await fleet.logger({ assetId: vessel.id });
    const hoursAgo = (hours) => Date.now() - hours * HOUR;
    const dials = (...pairs) => logger.publishes(pairs.map(([ago, hours]) => timed(hoursAgo(ago), { hours })));
    await dials([50, 90], [40, 100]);
    await logger.digested(1);

    const { id } = await given.admin.call(meters.create, {
      assetId: vessel.id,
      name: 'Hours',
      unit: 'h',
      deviceId: logger.id,
      key: 'hours',
    });
    await rowsBecome(meters.readings, { id }, [{ value: '100' }]);
    await given.admin.call(devices.mount, { id: logger.id, assetId: other.id, from: iso(hoursAgo(30)) });
    await given.admin.call(devices.mount, { id: logger.id, assetId: vessel.id, from: iso(hoursAgo(10)) });
    await dials([20, 7000], [5, 104]);
    await rowsBecome(meters.readings, { id }, [{ value: '104' }, { value: '100' }]);
  });
});

describe('an alarm', () => {
  const hot = { kind: 'threshold', key: 't', direction: 'above', raiseAt: '95', clearAt: '90', holdSeconds: 60 };

  async function watched(name, rule = {}) {
    const logger = await fleet.logger({ assetId: (await fleet.asset()).id });
    await given.admin.call(alarmRules.create, { name, deviceId: logger.id, condition: hot, ...rule });
    const start = Date.now() - 5 * MINUTE;
    let sent = 0;
    return {
      logger,
      /** Publishes a value at each of the seconds, and resolves to the device's alarms, oldest first. */
      async measures(values, ...seconds) {
        for (const second of seconds) await logger.publishes(timed(start + second * 1000, values));
        await logger.digested((sent += seconds.length));
        return given.admin.all(alarms.list, { deviceId: logger.id, sort: 'raisedAt' });
      },
      start,
      noticed: async () => (await given.admin.all(notifications.list, {})).filter(({ title }) => title.includes(name)),
    };
  }

  /** Notices are delivered in order, so once a later one is there, any before it would be too. */
  async function noticesHaveCaughtUp(name) {
    const later = await watched(name);
    await later.measures({ t: 99 }, 0, 60);
    await eventually(async () => expect(await later.noticed()).toHaveLength(1));
  }

  story('above 95 for 60 s, clear below 90: 96 from 0 to 60 s raises once, 93 holds, 89 clears', async () => {
    const { measures, noticed, start } = await watched('Coolant');
    expect(await measures({ t: 96 }, 0, 10, 20, 30, 40, 50)).toEqual([]);
    expect(await measures({ t: 96 }, 60, 60, 65)).toMatchObject([{ status: 'raised', raisedAt: iso(start + 60_000) }]);
    expect(await measures({ t: 93 }, 70)).toMatchObject([{ status: 'raised' }]);
    expect(await measures({ t: 89 }, 80)).toMatchObject([{ status: 'cleared', clearedAt: iso(start + 80_000) }]);

    await noticesHaveCaughtUp('After the first');
    expect(await noticed()).toMatchObject([{ detail: 'T was 96. The rule: t above 95 for 60 s, clear below 90.' }]);
  });

  story('keeps to its guard, is acknowledged and shelved, and raises one work order', async () => {
    const { measures, noticed } = await watched('Bearing', { guard: { key: 'rpm', direction: 'above', value: '300' } });
    expect(await measures({ t: 99, rpm: 0 }, 0, 60)).toEqual([]);
    const [{ id, assetId }] = await measures({ t: 99, rpm: 700 }, 70, 130);

    expect(await given.admin.call(alarms.acknowledge, { id })).toMatchObject({ status: 'acknowledged' });
    await Promise.allSettled([1, 2].map(() => given.admin.call(alarms.raiseWorkOrder, { id })));
    const { workOrderNumber } = await given.admin.call(alarms.shelve, { id, hours: 8 });
    expect(await given.admin.all(workOrders.list, { assetId })).toMatchObject([
      { number: workOrderNumber, title: 'Bearing' },
    ]);

    await measures({ rpm: 0 }, 140);
    const [, again] = await measures({ t: 99, rpm: 700 }, 150, 210);
    expect(again).toMatchObject({ status: 'shelved' });
    await noticesHaveCaughtUp('After the shelved');
    expect(await noticed()).toHaveLength(1);

    await given.admin.call(alarms.unshelve, { id: again.id });
    await eventually(async () => expect(await noticed()).toHaveLength(2));
  });

  story("from a week's backlog pages nobody, and the backlog holds up no other device", async () => {
    const { logger, noticed } = await watched('Exhaust');
    const other = await fleet.logger();
    const start = Date.now() - 7 * DAY - HOUR;
    const minutes = Array.from({ length: 7 * 1440 }, (_, minute) =>
      timed(start + minute * MINUTE, { t: minute % 1440 > 1400 ? 99 : 80 }),
    );

    let stored = 0;
    const backlog = Promise.all(minutes.map((minute) => logger.publishes(minute).then(() => (stored += 1))));
    await other.publishes({ rpm: 720 });
    expect(stored).toBeLessThan(minutes.length / 2);
    await backlog;
    await logger.digested(minutes.length);

    const raised = await given.admin.all(alarms.list, { deviceId: logger.id });
    expect(raised.map(({ status, fromBacklog }) => [status, fromBacklog])).toEqual([
      ['raised', true],
      ...Array(6).fill(['cleared', true]),
    ]);
    await noticesHaveCaughtUp('After the backlog');
    expect(await noticed()).toEqual([]);

    await logger.publishes({ t: 99 });
    await eventually(async () => expect(await noticed()).toHaveLength(1));
  });
});

const data = process.env.MARINE_DATA_DIR ?? join(workspaceRoot, '..', 'shared', 'data');

(existsSync(join(data, 'nmea')) ? describe : describe.skip)('what was recorded on boats', () => {
  const linesOf = (log) =>
    readFileSync(join(data, 'nmea', log), 'utf8')
      .trim()
      .split('\n');

  story('gps.log gives 1,201 fixes, however often it is sent', async () => {
    const logger = await fleet.logger();
    const lines = linesOf('gps.log');
    for (const size of [200, 3000]) {
      for (let from = 0; from < lines.length; from += size) {
        await logger.publishes(lines.slice(from, from + size).join('\n'), topics.nmea);
      }
    }
    const fixes = await logger.readings('latitude');
    expect([fixes.length, fixes[0].at, fixes.at(-1).at]).toEqual([
      1201,
      '2014-04-03T08:54:11.000Z',
      '2014-04-03T09:14:11.000Z',
    ]);
    expect(await logger.latest()).toMatchObject({
      latitude: expect.closeTo(52.371902, 6),
      longitude: expect.closeTo(4.90974, 6),
    });
    expect(await logger.problems()).toEqual([]);
  });

  story('of the 6,324 sentences of gofree-merrimac.log, 141 are malformed', async () => {
    const logger = await fleet.logger();
    await Promise.all(linesOf('gofree-merrimac.log').map((line) => logger.publishes(line, topics.nmea)));
    await logger.digested(6324);

    expect(await given.admin.call(devices.get, { id: logger.id })).toMatchObject({
      messageCount: 6324,
      malformedCount: 141,
      setAsideCount: 0,
    });
    expect(await logger.readings('environment.depth.belowSurface')).toHaveLength(142);
    expect(await logger.readings('navigation.headingMagnetic')).toHaveLength(1375 + 142);
  });

  story("Signal K's valid deltas are read, and its invalid ones store no wrong value", async () => {
    const deltasIn = (folder) =>
      readdirSync(join(data, 'signalk', folder)).map((name) =>
        readFileSync(join(data, 'signalk', folder, name), 'utf8'),
      );
    const valid = await fleet.logger();
    const invalid = await fleet.logger({ ownVessel: '200000000' });
    for (const delta of [...deltasIn('test/data/delta-valid'), ...deltasIn('samples/delta')]) {
      const ownVessel = JSON.parse(delta).context?.replace(/\.navigation$/, '');
      await given.admin.call(devices.update, { id: valid.id, ownVessel });
      expect(await (await post(valid.device.token, 'signalk', delta)).json()).toEqual({ problems: [] });
    }
    expect(valuesOf(await valid.readings('propulsion.0.revolutions'))).toEqual([16.341667, 11]);
    expect(valuesOf(await valid.readings('latitude'))).toEqual([60.039317, -41.156426, -41.156426]);

    for (const delta of deltasIn('test/data/delta-invalid')) await invalid.publishes(delta, topics.signalk);
    // Four of them are wrong only in how they name their source.
    expect(await invalid.readings()).toMatchObject([{ key: 'navigation.headingTrue', value: 0.2231 }]);
    expect(await invalid.problems()).toHaveLength(4);
  });
});

story('fairlead simulate publishes a believable fleet, and can be run again', async () => {
  const simulate = async () => {
    const flags = ['--history', '3', '--interval', '0.1', '--duration', '0.3'];
    const env = { FAIRLEAD_ADMIN_EMAIL: given.admin.email, FAIRLEAD_ADMIN_PASSWORD: PASSWORD };
    const run = new FairleadProcess(['simulate', '--url', given.product.url, '--mqtt-url', mqttUrl, ...flags], env);
    expect([await run.ended(), run.output]).toEqual([
      0,
      expect.stringContaining('SIM-06 Koro Frigatebird is on the air.'),
    ]);
  };
  await simulate();
  await simulate();

  const loggers = await given.admin.all(devices.list, { q: 'SIM-' });
  expect(loggers).toHaveLength(6);
  for (const { id } of loggers) {
    const [north, east, hours] = await Promise.all(
      ['latitude', 'longitude', 'engineHours'].map((key) => given.admin.all(deviceReadings.list, { id, key })),
    );
    const knots = north.slice(1, 180).map(({ value }, minute) => {
      const eastward = ((east[minute + 1].value - east[minute].value + 540) % 360) - 180;
      return Math.hypot(value - north[minute].value, eastward * Math.cos((value * Math.PI) / 180)) * 3600;
    });
    expect(Math.max(...knots)).toBeGreaterThan(5);
    expect(Math.max(...knots)).toBeLessThan(20);
    expect(valuesOf(hours)).toEqual(valuesOf(hours).toSorted((a, b) => a - b));
    await rowsBecome(meters.list, { deviceId: id }, [{ dial: expect.any(String), heldCount: 0 }]);
  }
});
