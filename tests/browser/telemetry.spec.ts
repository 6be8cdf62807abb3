import { readFile } from 'node:fs/promises';
import { assetReadings, pages } from '@fairlead/contracts';
import { Browsers, Company, eventually, Fleet, Logger, mosquittoPub, pick } from '@fairlead/testing';
import { press } from './steps';

let given: Company;
let browsers: Browsers;
let fleet: Fleet;

beforeAll(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);
  fleet = new Fleet(given);
});
afterEach(() => browsers.closePages());
afterAll(async () => {
  await fleet.disconnect();
  await browsers?.close();
  await given.close();
});

test('a maintainer connects a device, charts it, follows it across 180 degrees, and acts on its alarm', async () => {
  const vessel = await fleet.asset({ name: 'Koro Frigatebird' });
  const page = await browsers.signedIn(await given.member('maintainer'));
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));

  await page.goto(pages.devices);
  await page.getByRole('link', { name: 'New device' }).first().click();
  await page.getByLabel('Code', { exact: true }).fill('ER-1');
  await page.getByLabel('Name', { exact: true }).fill('Engine room logger');
  await pick(page, 'Mounted on', vessel.name);
  await press(page, 'Add device');

  await page.getByText('Waiting for its first message').waitFor();
  const [, ...flags] = (await page.getByText(/^mosquitto_pub /).innerText()).replaceAll("'", '').split(' ');
  await mosquittoPub(...flags);
  await page.getByText('Its first message has arrived').waitFor();
  await page.getByRole('row', { name: /rpm 720/ }).waitFor();

  await press(page, 'I have saved it');

  await press(page, 'Change');
  await page.getByLabel('Label', { exact: true }).fill('Shaft speed');
  await page.getByLabel('Scale', { exact: true }).fill('0.25');
  await press(page, 'Save');
  await page.getByRole('row', { name: /Shaft speed.* 180/ }).waitFor();

  await page.goto(pages.alarmRule('new'));
  await page.getByLabel('Name', { exact: true }).fill('Overspeed');
  await page.getByLabel('Key', { exact: true }).fill('rpm');
  await page.getByLabel('Raise above').fill('200');
  await page.getByLabel('Hold time').fill('0');
  await press(page, 'Add rule');
  await page.getByRole('row', { name: /Overspeed Every device rpm above 200/ }).waitFor();

  const client = await fleet.connect(given.product.processOf('telemetry').mqttUrl, {
    username: flags[flags.indexOf('-u') + 1],
  });
  const logger = new Logger(given, {}, client);
  const longitudes = [179, 179.5, -179.9, -179.4];
  await logger.publishes(
    longitudes.map((longitude, hour) => ({
      ts: Date.now() - (4 - hour) * 3_600_000,
      values: { latitude: -18, longitude, rpm: 400 },
    })),
  );

  // A day's chart is drawn from roll-ups, which follow the readings by a second, and it asks again only each minute.
  const isRolledUp = (value) =>
    eventually(async () => {
      const { points } = await given.admin.call(assetReadings.chart, { id: vessel.id, key: 'rpm', hours: 24 });
      expect(points.map(({ max }) => max)).toContain(value);
    });
  await isRolledUp(100);
  await page.goto('/dashboard/telemetry-readings');
  await page.getByText('Lowest 100 · Highest 180').waitFor();
  await page.getByRole('button', { name: 'Hour', exact: true }).click();
  await logger.publishes({ rpm: 1000 });
  await page.getByText('Lowest 180 · Highest 250').waitFor();

  await isRolledUp(250);
  await press(page, 'Day');
  await page.getByText('Lowest 100 · Highest 250').waitFor();
  const plot = await page.locator('.u-over').boundingBox();
  await page.mouse.move(plot.x + plot.width * 0.75, plot.y + 40);
  await page.mouse.down();
  await page.mouse.move(plot.x + plot.width * 0.94, plot.y + 40, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(0, 0, { steps: 4 });
  await page.waitForURL(/from=.*to=/);
  await page.getByText('Lowest 100 · Highest 100').waitFor();

  await page.goto(pages.telemetry);
  await page.getByText('18°00.0′S 179°24.0′W').waitFor();
  await eventually(async () => {
    const track = await page.locator('[data-track]').getAttribute('d');
    const eastings = [...track.matchAll(/[ML](-?[\d.]+),/g)].map(([, x]) => Number(x));
    expect(track.match(/M/g)).toHaveLength(1);
    expect(eastings).toEqual(eastings.toSorted((a, b) => a - b));
    expect(eastings.at(-1) - eastings[0]).toBeGreaterThan(300);
  });

  await page.getByRole('link', { name: /Overspeed/ }).click();
  await press(page, 'Acknowledge');
  await page.getByText('Acknowledged by').first().waitFor();
  await press(page, 'Raise work order');
  await page.getByRole('dialog').getByRole('button', { name: 'Raise work order' }).click();
  await page.getByRole('link', { name: /^WO-/ }).waitFor();

  expect([...hosts, ...browsers.errors]).toEqual([given.product.url]);
});

test("a fast clock is flagged on the device's page and in the list until it is set, and an unread message can be had", async () => {
  const logger = await fleet.logger({ name: 'Crane logger' });
  const page = await browsers.signedIn(given.admin);
  await logger.publishes({ ts: Date.now() + 3 * 3_600_000, values: { load: 5 } });
  await logger.publishes('{"load":');
  await logger.digested(2);

  await page.goto(pages.devices);
  await page
    .getByRole('row', { name: /Crane logger.*Clock fast/ })
    .getByRole('link')
    .first()
    .click();
  await page.getByText('Its clock is 3 hours fast').waitFor();
  await page.getByRole('row', { name: /load 5/ }).waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(await readFile(await file.path(), 'utf8')).toBe('{"load":');

  await logger.publishes({ ts: Date.now(), values: { load: 6 } });
  await page.getByText('Its clock is 3 hours fast').waitFor({ state: 'detached' });
});
