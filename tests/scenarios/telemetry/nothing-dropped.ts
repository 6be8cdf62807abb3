import { alarmRules, alarms, devices, meters, topics, unreadMessages } from '@fairlead/contracts';
import { fleet, given, HOUR, iso, MINUTE, NOON, rowsBecome, timed, valuesOf } from './set-up';

const contentOf = async ({ id }, by = given.admin) =>
  Buffer.from(await (await by.send(unreadMessages.file, { id })).arrayBuffer());

describe('what is acknowledged', () => {
  test('from a fast clock is kept once, feeds its meter and its alarm, and gives way when the clock is set', async () => {
    const { id: assetId } = await fleet.asset();
    const logger = await fleet.logger({ assetId });
    const { id: deviceId } = logger;
    const meter = await given.admin.call(meters.create, {
      assetId,
      name: 'Hours',
      unit: 'h',
      deviceId,
      key: 'hours',
    });
    const condition = { kind: 'threshold', key: 't', direction: 'above', raiseAt: '95', holdSeconds: 60 };
    await given.admin.call(alarmRules.create, { name: 'Fast and hot', deviceId, condition });

    const before = Date.now();
    const early = [timed(before + HOUR - MINUTE, { t: 99 }), timed(before + HOUR, { t: 99, hours: '249.5' })];
    for (const message of [early, early]) await logger.publishes(message);
    const times = (await logger.readings('t')).map(({ at }) => Date.parse(at));
    expect([times.length, times[1] - times[0], times[1] >= before, times[1] <= Date.now()]).toEqual([
      2,
      MINUTE,
      true,
      true,
    ]);

    await logger.digested(2);
    expect((await given.admin.call(devices.get, logger.device)).clockAheadSeconds).toBeGreaterThan(3500);
    expect(await logger.problems()).toMatchObject([
      { kind: 'clock', excerpt: `It gave the time ${iso(before + HOUR)}` },
    ]);
    await rowsBecome(meters.readings, { id: meter.id }, [{ value: '249.5', status: 'accepted' }]);
    await rowsBecome(alarms.list, { deviceId }, [{ status: 'raised' }]);

    await logger.publishes(timed(Date.now() + 1, { t: 80 }));
    await logger.digested(3);
    expect(await logger.latest()).toEqual({ t: 80, hours: 249.5 });
    expect(await given.admin.call(devices.get, logger.device)).toMatchObject({
      clockAheadSeconds: 0,
      setAsideCount: 0,
    });
    await rowsBecome(alarms.list, { deviceId }, [{ status: 'cleared' }]);
    expect(await given.admin.all(unreadMessages.list, { deviceId })).toEqual([]);
  });

  test('and does not all become readings is kept byte for byte, however much of it there is', async () => {
    const logger = await fleet.logger();
    const sent = [
      [topics.telemetry, '{"rpm":720,"t":nan}'],
      [topics.telemetry, JSON.stringify(timed(0, { rpm: 1 }))],
      [topics.telemetry, JSON.stringify({ log: 'x'.repeat(200_000) })],
      ['v2/t/p', Buffer.from([0x0d, 0, 0xff, 0xfe])],
    ];
    for (const [topic, payload] of sent) await logger.client.publishAsync(topic, payload, { qos: 1 });
    await Promise.all(Array.from({ length: 250 }, (_, n) => logger.publishes(`{"n":${n}`)));
    await logger.digested(254);

    const kept = await given.admin.all(unreadMessages.list, { deviceId: logger.id, sort: 'at' });
    const contents = await Promise.all(kept.slice(0, 40).map((each) => contentOf(each)));
    expect(kept).toHaveLength(254);
    for (const [, payload] of sent) expect(contents.some((each) => each.equals(Buffer.from(payload)))).toBe(true);
    expect(await logger.latest()).toEqual({ rpm: 720 });
  });

  test('with another value for a time that is taken is shown and kept, while a resend is not', async () => {
    const logger = await fleet.logger();
    for (const rpm of [720, 720, 725]) await logger.publishes(timed(NOON, { rpm }));
    await logger.publishes([timed(NOON + 1, { rpm: 1 }), timed(NOON + 1, { rpm: 2 })]);

    expect(valuesOf(await logger.readings())).toEqual([720, 1]);
    const clash = (rpm) => ({ kind: 'set-aside', excerpt: expect.stringContaining(`"rpm": ${rpm}`) });
    expect(await logger.problems()).toMatchObject([clash(725), clash(2)]);
    expect(await given.admin.all(unreadMessages.list, { deviceId: logger.id })).toHaveLength(2);
  });

  test('for a deactivated device is kept under its gateway, for those who may see that', async () => {
    const [north, south] = [await given.division(), await given.division()];
    const gateway = await fleet.logger({ divisionId: north.id });
    const { id } = await fleet.device({ gatewayId: gateway.id, alias: 'Winch', divisionId: north.id });
    await given.admin.call(devices.deactivate, { id });
    await gateway.publishes({ Winch: [{ load: 5 }] }, topics.gateway);

    const [inNorth, inSouth] = [
      await given.member('maintainer', [north.id]),
      await given.member('maintainer', [south.id]),
    ];
    const [kept] = await inNorth.all(unreadMessages.list, {});
    expect(kept).toMatchObject({ deviceId: gateway.id, reason: 'Winch: The device is deactivated.' });
    expect(String(await contentOf(kept, inNorth))).toBe('{"Winch":[{"load":5}]}');
    expect(await inSouth.all(unreadMessages.list, {})).toEqual([]);
    expect((await inSouth.send(unreadMessages.file, { id: kept.id })).status).toBe(404);
  });
});
