import { deviceReadings, devices, meters } from '@fairlead/contracts';
import { FairleadProcess, PASSWORD } from '@fairlead/testing';
import { given, mqttUrl, rowsBecome, valuesOf } from './set-up';

test('fairlead simulate publishes a believable fleet, and can be run again', async () => {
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
