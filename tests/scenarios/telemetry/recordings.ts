import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { devices, topics } from '@fairlead/contracts';
import { workspaceRoot } from '@fairlead/testing';
import { fleet, given, post, valuesOf } from './set-up';

const data = process.env.MARINE_DATA_DIR ?? join(workspaceRoot, '..', 'shared', 'data');

(existsSync(join(data, 'nmea')) ? describe : describe.skip)('what was recorded on boats', () => {
  const linesOf = (log) =>
    readFileSync(join(data, 'nmea', log), 'utf8')
      .trim()
      .split('\n');

  test('gps.log gives 1,201 fixes, however often it is sent', async () => {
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

  test('of the 6,324 sentences of gofree-merrimac.log, 141 are malformed', async () => {
    const logger = await fleet.logger();
    await Promise.all(linesOf('gofree-merrimac.log').map((line) => logger.publishes(line, topics.nmea)));
    await logger.digested(6324);

    expect(await given.admin.call(devices.get, { id: logger.id })).toMatchObject({
      messageCount: 6324,
      malformedCount: 141,
      setAsideCount: 0,
    });
    expect(await logger.readings('environment.depth.belowSurface')).toHaveLength(142);
    expect(await logger.readings('environment.outside.temperature')).toHaveLength(141);
    expect(await logger.readings('navigation.headingMagnetic')).toHaveLength(1375 + 142);
  });

  test("Signal K's valid deltas are read, and its invalid ones store no wrong value", async () => {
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
