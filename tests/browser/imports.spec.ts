import { readFile } from 'node:fs/promises';
import { exchangeRates, importHistory, importKinds, pages, vendors } from '@fairlead/contracts';
import { accessibilityFaults, Browsers, chooseFromMenu, Company, NARROW, scrollsSideways } from '@fairlead/testing';
import { chooseFile, press } from './steps';

let given: Company;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);
});
afterAll(async () => {
  await browsers?.close();
  await given.close();
});
afterEach(async () => {
  await browsers.closePages();
  expect(browsers.errors).toEqual([]);
});

async function downloadedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path(), 'utf8');
}

test("a buyer matches another system's columns, mends an error and imports", async () => {
  const page = await browsers.signedIn(await given.member('buyer'));
  await chooseFromMenu(page, 'CSV templates');
  expect(await downloadedBy(page, 'CSV template for vendors')).toContain('Code,Name,E-mail');
  expect(await page.getByRole('button', { name: 'Columns and import: Users' }).count()).toBe(0);

  await press(page, 'Columns and import: Vendors');
  await page.getByRole('group', { name: 'Columns' }).getByText('Payment terms').waitFor();
  const file = (contact) => `Supplier list\nSupplier No;Supplier Name;Contact\n0071;Chandlers;${contact}`;
  await chooseFile(page, file('the front desk'), 'suppliers.csv');
  expect(await page.getByLabel('Import Supplier No as').inputValue()).toBe('code');
  await page.getByLabel('Import Contact as').selectOption('E-mail');
  await press(page, 'Check the rows');
  expect(await downloadedBy(page, 'Download errors')).toContain('\r\n3,E-mail,');

  await chooseFile(page, file('desk@example.com'), 'suppliers.csv');
  await press(page, 'Check the rows');
  await press(page, 'Import all rows');
  await press(page, 'Done');
  expect(await given.admin.all(vendors.list, {})).toMatchObject([{ code: '0071', email: 'desk@example.com' }]);

  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('row', { name: /suppliers\.csv.*1 new, 0 updated/ }).waitFor();
  await page.getByRole('row', { name: /suppliers\.csv.*Refused/ }).waitFor();
});

test('on a phone, a file that can be read in two ways is asked about', async () => {
  const page = await browsers.signedIn(given.admin, { viewport: NARROW });
  await page.goto(pages.imports);
  await press(page, 'Columns and import: Exchange rates');
  const offered = page.getByRole('button', { name: /^Columns and import/, includeHidden: true });
  expect(await offered.count()).toBe(importKinds.length);

  await chooseFile(page, 'Currency;From;Rate\nEUR;03/04/2024;1,234', 'rates.csv');
  await press(page, 'Decimal comma: 1.234,50');
  await press(page, 'Day first: 31/03/2026');
  await page.getByRole('row', { name: '3 Apr 2024' }).waitFor();
  expect([await scrollsSideways(page), await accessibilityFaults(page)]).toEqual([false, []]);

  await press(page, 'Import all rows');
  await press(page, 'Done');
  expect(await given.admin.all(exchangeRates.list, {})).toMatchObject([{ date: '2024-04-03', rate: '1.234' }]);
  expect((await given.admin.call(importHistory('identity').list, {})).items).toMatchObject([{ status: 'imported' }]);
});
