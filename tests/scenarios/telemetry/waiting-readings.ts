import { alarmRules, alarms, devices, latestReadings } from '@fairlead/contracts';
import { fleet, given, iso, NOON, rowsBecome, timed } from './set-up';

const AS_IN_THE_RELEASE = `
  DELETE FROM telemetry.arrivals;
  ALTER TABLE telemetry.arrivals DROP samples,
    ADD device_ids uuid[] NOT NULL, ADD times timestamptz[] NOT NULL, ADD data jsonb[] NOT NULL;
  DELETE FROM telemetry.migrations WHERE name = 'ArrivalsAsSent1790000000930'`;

const rollUpsOf = ({ id }) =>
  given.product.sql(
    'SELECT key, count, sum FROM telemetry.roll_ups WHERE device_id = $1 AND seconds = 60 ORDER BY key, at',
    [id],
  );

describe('readings that wait to be processed', () => {
  test('show as the latest, and count once when they are sent again or added to meanwhile', async () => {
    const [logger, neighbour] = [await fleet.logger(), await fleet.logger()];
    const resume = await given.product.holdLock('telemetryalarms');
    try {
      await Promise.all([logger.publishes(timed(NOON, { rpm: 700 })), neighbour.publishes(timed(NOON, { t: 80 }))]);
      await logger.publishes([timed(NOON, { rpm: 700, oil: 4 }), timed(NOON + 1000, { rpm: 720 })]);
      await logger.publishes(timed(NOON + 1000, { rpm: 720 }));
      expect([await logger.latest(), await neighbour.latest()]).toEqual([{ rpm: 720, oil: 4 }, { t: 80 }]);
      expect(await rollUpsOf(logger)).toEqual([]);
    } finally {
      await resume();
    }

    await logger.digested(3);
    expect(await rollUpsOf(logger)).toEqual([
      { key: 'oil', count: 1, sum: 4 },
      { key: 'rpm', count: 2, sum: 1420 },
    ]);
  });

  test('as release 0.1.0 left them reach the latest values, the roll-ups and the alarms', async () => {
    const { id } = await fleet.device();
    const condition = { kind: 'threshold', key: 't', direction: 'above', raiseAt: '95', holdSeconds: 30 };
    await given.admin.call(alarmRules.create, { name: 'Hot', deviceId: id, condition });
    const queue = (tally, times, data) =>
      given.product.sql(
        'INSERT INTO telemetry.arrivals (received_at, tallies, device_ids, times, data) VALUES (now(), $1, $2, $3, $4)',
        [JSON.stringify([[id, tally]]), times.map(() => id), times.map(iso), data.map((each) => JSON.stringify(each))],
      );

    const product = given.product.processOf('telemetry');
    await product.stop();
    await given.product.sql(AS_IN_THE_RELEASE);
    await queue([2, 0, 0], [NOON, NOON + 30_250], [{ t: 96.5, mode: 'Tow "Ærø"' }, { t: 97 }]);
    await queue([1, 1, 0], [], []);
    await product.startAgain();

    await rowsBecome(alarms.list, { deviceId: id }, [{ title: 'Hot', raisedAt: iso(NOON + 30_250) }]);
    expect(await given.admin.call(devices.get, { id })).toMatchObject({ messageCount: 3, malformedCount: 1 });
    expect(await rollUpsOf({ id })).toEqual([{ key: 't', count: 2, sum: 193.5 }]);
    expect(await given.admin.call(latestReadings.ofDevice, { id })).toMatchObject({
      mode: { at: iso(NOON), value: 'Tow "Ærø"' },
      t: { at: iso(NOON + 30_250), value: 97 },
    });
  });
});
