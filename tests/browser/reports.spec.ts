import { pages, purchaseOrders, savedReports } from '@fairlead/contracts';
import { Browsers, Company, textOfPdf } from '@fairlead/testing';
import { readFile } from 'node:fs/promises';
import { press } from './steps';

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

const follow = (page, name) => page.getByRole('link', { name }).last().click();
const filtersOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

test('a buyer follows spend down to its order, prints it, and has it mailed', async () => {
  await given.rule();
  const [buyer, { item, warehouse }] = [await given.member('buyer'), await given.place()];
  const [chandler, yard] = [await given.vendor(), await given.vendor()];
  const order = async ({ id: vendorId }, date, unitPrice) => {
    const lines = [{ itemId: item.id, quantity: '1', unitPrice }];
    const { id } = await buyer.call(purchaseOrders.create, { vendorId, warehouseId: warehouse.id, date, lines });
    return buyer.call(purchaseOrders.submit, { id });
  };
  await order(chandler, '2025-01-15', '1200');
  const march = await order(chandler, '2025-03-20', '300');
  await order(yard, '2025-03-02', '500');

  const page = await browsers.signedIn(buyer);
  const total = (amount) =>
    page.getByRole('group', { name: 'Totals' }).locator('dd').first().getByText(amount).waitFor();
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Reports', exact: true }).click();
  await follow(page, 'What do we buy');
  await page.getByLabel('Period').selectOption('All time');
  await total('$2,000.00');

  await press(page, 'Month');
  await follow(page, 'March 2025');
  await total('$800.00');
  expect(filtersOf(page)).toEqual({ by: 'order', from: '2025-03-01', to: '2025-03-31' });
  await press(page, 'Vendor');
  await page.getByRole('link', { name: chandler.name, exact: true }).click();
  await total('$300.00');
  await page.reload();
  await follow(page, march.number);
  await page.waitForURL(`**${pages.purchaseOrder(march.id)}`);
  await page.goBack();
  await total('$300.00');

  await press(page, 'Export');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'PDF' }).click(),
  ]);
  const printed = await textOfPdf(await readFile(await file.path()));
  for (const text of ['1 Mar 2025 to 31 Mar 2025', chandler.name, march.number, '300.00 USD']) {
    expect(printed).toContain(text);
  }

  await press(page, 'Save or schedule');
  await page.getByLabel('Name').fill('Chandlery');
  await page.getByLabel('Mail it to me').selectOption('Every Monday');
  await page.getByText('Its dates are fixed').waitFor();
  await press(page, 'Save report');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByLabel('Period').selectOption('All time');
  await total('$1,500.00');
  await press(page, 'Save or schedule');
  await press(page, 'Chandlery');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await buyer.call(savedReports.list, {})).items).toMatchObject([
    { name: 'Chandlery', schedule: { every: 'week', format: 'xlsx' } },
  ]);

  await page.goto(pages.reports);
  await follow(page, 'Chandlery');
  await total('$1,500.00');
  await page.goBack();
  await press(page, 'Edit');
  await press(page, 'Delete');
  await page.getByText('Saved by you').waitFor({ state: 'detached' });
  expect(browsers.errors).toEqual([]);
}, 120_000);
