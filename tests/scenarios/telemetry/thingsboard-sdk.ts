import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { fleet, given, iso, mqttUrl, NOON } from './set-up';

/** A Python that has ThingsBoard's `tb-mqtt-client`, which neither Debian nor conda-forge packages. */
const python = process.env.THINGSBOARD_PYTHON;

(python ? describe : describe.skip)("ThingsBoard's own SDK", () => {
  test('works unchanged as a device, as a gateway and by HTTP', async () => {
    const [device, gateway] = [await fleet.logger(), await fleet.logger()];
    const pump = await fleet.logger({ gatewayId: gateway.id, alias: 'Pump' });
    const where = [new URL(mqttUrl).port, given.product.url, device.device.token, gateway.device.token, String(NOON)];
    await promisify(execFile)(python, [join(__dirname, 'thingsboard-sdk.py'), ...where], { timeout: 90_000 });

    expect(await device.latest()).toEqual({ n: 499, rpm: 720, firmware: '1.10', oil: 4.2, serial: '0042' });
    expect(await device.readings('n')).toHaveLength(500);
    expect(await pump.readings()).toMatchObject([
      { at: iso(NOON), key: 'flow', value: 12.5 },
      { key: 'model', value: 'X5' },
    ]);
    for (const each of [device, gateway, pump]) expect(await each.problems()).toEqual([]);
  });
});
