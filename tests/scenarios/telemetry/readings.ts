import {
  assetReadings,
  assets,
  deviceReadings,
  devices,
  latestReadings,
  meters,
  pmSchedules,
  workOrders,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { DAY, fleet, given, HOUR, iso, NOON, rowsBecome, timed, valuesOf } from './set-up';

describe('readings', () => {
  test('follow the mounting at their measured time, and keep to their division', async () => {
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

  test('are scaled in the latest, the chart and the export', async () => {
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

  test("over a year keep a second's spike, show a gap, and are corrected by late data", async () => {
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

  test('of a position make a track of real fixes across 180 degrees', async () => {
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

  test('of more positions than the map holds say how many are left out', async () => {
    await given.product.sql(
      `WITH made AS (
         INSERT INTO telemetry.devices (id, version, created_at, updated_at, code, name, active, mountings, key_settings)
         SELECT gen_random_uuid(), 1, now(), now(), 'BUOY-' || n, 'Buoy ' || n, true, '[]', '{}' FROM generate_series(1, 503) AS n
         RETURNING id
       )
       INSERT INTO telemetry.latest_values (device_id, key, at, value, first_heard_at)
       SELECT id, key, now(), '5', now() FROM made, unnest(ARRAY['latitude', 'longitude']) AS key`,
    );
    const { items, more } = await given.admin.call(latestReadings.positions, { q: 'Buoy' });
    await given.product.sql(`UPDATE telemetry.devices SET active = false WHERE code LIKE 'BUOY-%'`);
    expect([items.length, more]).toEqual([500, 3]);
  });

  test('feed a meter: of 5000, 0, 5010 the zero is held, 10 is added, and a work order is raised', async () => {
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

  test('feed a meter from their value when it is linked, and only while the device is on its vessel', async () => {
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
