import { once } from 'node:events';
import {
  deviceReadings,
  devices,
  latestReadings,
  MAX_MESSAGE_BYTES,
  topics,
  unknownDevices,
} from '@fairlead/contracts';
import { mosquittoPub } from '@fairlead/testing';
import fc from 'fast-check';
import { ended, fleet, given, HOUR, iso, MINUTE, mqttUrl, NOON, post, rowsBecome, timed, valuesOf } from './set-up';

describe('a device', () => {
  test('publishes with mosquitto_pub, and its token is kept nowhere', async () => {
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
    const kept = [await given.product.sql('TABLE telemetry.devices'), await given.product.eventsOf('telemetry')];
    expect(JSON.stringify([kept, await given.admin.call(devices.get, { id })])).not.toContain(token);
  });

  test('loses its connection when its token is rotated or revoked', async () => {
    const { id, device, client } = await fleet.logger({ token: 'A1_TEST_TOKEN_KEPT_AS_IT_WAS' });
    const { token } = await given.admin.call(devices.rotateToken, { id });
    await ended(client);
    await expect(fleet.connect(mqttUrl, { username: device.token })).rejects.toMatchObject({ code: 5 });

    const again = await fleet.connect(mqttUrl, { username: token });
    expect(await given.admin.call(devices.revokeToken, { id })).toMatchObject({ status: 'revoked' });
    await ended(again);
    expect((await post(token, 'telemetry', '{"rpm":1}')).status).toBe(401);
  });

  test('can read nothing, and evicts only itself', async () => {
    const [first, second] = [await fleet.logger({}, { clientId: 'plc' }), await fleet.logger({}, { clientId: 'plc' })];
    await expect(first.client.subscribeAsync('#')).rejects.toMatchObject({ packet: { granted: [128] } });
    await Promise.all([first.publishes({ rpm: 1 }), second.publishes({ rpm: 2 })]);
    expect([await first.latest(), await second.latest()]).toEqual([{ rpm: 1 }, { rpm: 2 }]);

    await fleet.connect(mqttUrl, { username: first.device.token, clientId: 'plc' });
    await ended(first.client);
    expect(second.client.connected).toBe(true);
  });

  test('stores nothing twice, keeps both halves of one time, and has its latest by measured time', async () => {
    const logger = await fleet.logger();
    const messages = [
      timed(NOON, { rpm: 720 }),
      timed(NOON, { rpm: 720, oil: 4 }),
      timed((NOON - HOUR) / 1000, { rpm: 100 }),
    ];
    for (const message of [...messages, ...messages, timed(86_400, { rpm: 8 })]) {
      await logger.publishes(message);
    }
    await Promise.all([1, 1, 2].map((starts) => logger.publishes({ starts })));

    expect((await logger.readings('rpm')).map(({ at, value }) => [at, value])).toEqual([
      [iso(NOON - HOUR), 100],
      [iso(NOON), 720],
    ]);
    expect(valuesOf(await logger.readings('starts'))).toEqual([1, 1, 2]);
    await logger.digested(10);
    expect(await logger.latest()).toEqual({ rpm: 720, oil: 4, starts: 2 });
    expect(await logger.problems()).toMatchObject([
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

  test('gets its acknowledgements in order, past malformed messages, until an oversized one', async () => {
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

    expect(valuesOf(await logger.readings())).toEqual([1, 2, '1.0', 3]);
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

  test('cannot stop its line with anything that it sends', async () => {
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

  test('sends the same payloads by HTTP, up to the same limit', async () => {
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

  test('as a gateway writes only for its own devices, and unknown names wait for approval', async () => {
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
