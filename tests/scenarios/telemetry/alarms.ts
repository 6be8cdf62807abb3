import { alarmRules, alarms, notifications, workOrders } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { DAY, fleet, given, HOUR, iso, MINUTE, timed } from './set-up';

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

  test('above 95 for 60 s, clear below 90: 96 from 0 to 60 s raises once, 93 holds, 89 clears', async () => {
    const { measures, noticed, start } = await watched('Coolant');
    expect(await measures({ t: 96 }, 0, 10, 20, 30, 40, 50)).toEqual([]);
    expect(await measures({ t: 96 }, 60, 60, 65)).toMatchObject([{ status: 'raised', raisedAt: iso(start + 60_000) }]);
    expect(await measures({ t: 93 }, 70)).toMatchObject([{ status: 'raised' }]);
    expect(await measures({ t: 89 }, 80)).toMatchObject([{ status: 'cleared', clearedAt: iso(start + 80_000) }]);

    await noticesHaveCaughtUp('After the first');
    expect(await noticed()).toMatchObject([{ detail: 'T was 96. The rule: t above 95 for 60 s, clear below 90.' }]);
  });

  test('keeps to its guard, is acknowledged and shelved, and raises one work order', async () => {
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

  test("from a week's backlog pages nobody, and the backlog holds up no other device", async () => {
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
