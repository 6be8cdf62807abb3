import { assets, audit, company, meters, pages } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { journey } from '../../journeys/journey';
import { admin, browsers, page } from '../../journeys/set-up';
import { field, fill, press, sees, sendDialog } from '../steps';

describe("the company's clock", () => {
  beforeAll(() => admin.call(company.update, { timeZone: 'Europe/Oslo' }));
  afterAll(() => admin.call(company.update, { timeZone: 'UTC' }));

  test.each([
    ['America/Los_Angeles', 'en-US', ' Oslo time'],
    ['Europe/Berlin', 'de-DE', ''],
  ])('is what a device in %s, set to %s, types and reads', async (timezoneId, locale, named) => {
    const asset = await admin.call(assets.create, { code: locale, name: 'Engine' });
    const meter = await admin.call(meters.create, { assetId: asset.id, name: 'Hours', unit: 'h' });
    const theirs = await browsers.signedIn(admin, { timezoneId, locale });

    await theirs.goto(pages.meter(meter.id));
    await press(theirs, 'Read');
    await fill(theirs, { 'The meter shows': '10', 'Read at': '2024-09-01T00:30' });
    expect(await theirs.getByRole('dialog').getByText('In Oslo time.').count()).toBe(named ? 1 : 0);
    expect(await field(theirs, 'Read at').inputValue()).toBe('2024-09-01T00:30');
    await sendDialog(theirs, 'Record reading');

    const shown = theirs.locator('time[datetime="2024-08-31T22:30:00.000Z"]').first();
    expect(await shown.innerText()).toBe(`1 Sep 2024, 00:30${named}`);

    const [{ at }] = await eventually(async () => {
      const { items } = await admin.call(audit.list, { recordId: asset.id });
      expect(items).toHaveLength(1);
      return items;
    });
    await theirs.goto(`${pages.auditTrail}?recordId=${asset.id}`);
    const inOslo = new Date(at).toLocaleTimeString('en-GB', { timeZone: 'Europe/Oslo', timeStyle: 'short' });
    expect(await theirs.locator('tbody time').first().innerText()).toMatch(
      new RegExp(`^\\d+ [A-Z][a-z]{2} \\d{4}, ${inOslo}${named}$`),
    );
    await theirs.context().close();
  });
});

test('a refusal writes its days as every page does', async () => {
  await page.goto(pages.apiKey('new'));
  await fill(page, { Name: 'Late', 'Works through': '2020-09-03' });
  await field(page, 'Role').selectOption('auditor');
  await press(page, 'Make key');
  await sees(page, /^3 Sep 2020 has passed/);
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/\d{4}-\d\d-\d\d/);
});

journey('a change of numbering reads as a sentence in the timeline', [company.update], async () => {
  await page.goto(pages.company());
  await press(page, 'Edit numbering');
  await field(page.getByRole('group', { name: 'Purchase orders' }), 'Prefix').fill('ORD');
  await sendDialog(page, 'Save');

  expect((await admin.call(company.get, {})).numbering.PO).toEqual({ prefix: 'ORD', yearly: true, digits: 5 });
  const sentence = 'The numbers of purchase orders now start with ORD instead of PO.';
  await sees(page, sentence);
  expect(
    await page
      .getByRole('listitem')
      .filter({ hasText: /^Numbering/ })
      .allInnerTexts(),
  ).toEqual([`Numbering: ${sentence}`]);
});
