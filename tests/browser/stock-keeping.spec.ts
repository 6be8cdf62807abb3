import {
  disposalMethods,
  items,
  lots,
  pages,
  scrapApprovalRules,
  scrapRequests,
  stockTransfers,
} from '@fairlead/contracts';
import { Browsers, Company, eventually, Member, NARROW, pick, Stores } from '@fairlead/testing';
import { press } from './steps';

const BARCODE = '5901234123457';

let given: Company;
let browsers: Browsers;
let storekeeper: Member;
let stores: Stores;

beforeAll(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);
  storekeeper = await given.member('storekeeper');
  stores = new Stores(given, storekeeper);
});
afterEach(() => browsers.closePages());
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

const lineOf = (page, { item }) => page.getByRole('group', { name: /^Line/ }).filter({ hasText: item.name });

/** A scanner's keys are a few milliseconds apart, however busy the machine is. */
async function scan(page, code) {
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [at, key] of [...code, 'Enter'].entries()) {
    const text = key === 'Enter' ? '\r' : key;
    await device.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, timestamp: start + at * 0.005 });
  }
}

test('a count is typed on a phone, outlasts a reload, and posts only what was counted', async () => {
  const short = await stores.stocked('10', '4');
  const [none, skipped] = [
    { ...short, item: await given.item() },
    { ...short, item: await given.item() },
  ];
  await storekeeper.opens(none, '2', '1');
  await storekeeper.opens(skipped, '5', '1');
  const page = await browsers.signedIn(storekeeper, { viewport: NARROW });

  await page.goto(pages.stockCount('new'));
  await pick(page, 'Warehouse', short.warehouse.code);
  await press(page, 'Make the sheet');
  await lineOf(page, short).getByLabel('Counted').fill('7');
  await lineOf(page, none).getByLabel('Counted').fill('0');
  await storekeeper.issues(short, '2');
  await page.reload();
  await press(page, 'Save and review');

  await page.getByRole('row', { name: short.item.name }).getByText('3 short').waitFor();
  await page.getByRole('row', { name: skipped.item.name }).getByText('Not counted').waitFor();
  await press(page, 'Post differences');
  await page.getByText('Not counted, and left as they are: 1.').waitFor();
  await press(page, 'Post differences');
  await page.getByText('-$14.00', { exact: true }).waitFor();

  const stocks = await Promise.all([short, none, skipped].map((place) => storekeeper.stockOf(place)));
  expect(stocks.map(({ onHand }) => onHand)).toEqual(['5', '0', '5']);
  expect(browsers.errors).toEqual([]);
});

test('a transfer is scanned, sent through transit, and received with a loss', async () => {
  const from = await stores.stocked('10', '4');
  const to = await stores.elsewhere(from);
  await storekeeper.call(items.update, { id: from.item.id, barcode: BARCODE });
  const page = await browsers.signedIn(storekeeper);
  const quantityIs = (text) =>
    eventually(async () => expect(await page.getByLabel('Quantity').inputValue()).toBe(text));

  await page.goto(pages.stockTransfer('new'));
  await pick(page, 'From', from.warehouse.code);
  await pick(page, 'To', to.warehouse.code);
  await page.getByText('Send through transit').click();
  await page.getByRole('combobox', { name: 'Item' }).focus();
  await scan(page, BARCODE);
  await scan(page, BARCODE);
  await quantityIs('2');
  await page.getByLabel('Quantity').fill('5');
  await scan(page, BARCODE);
  await quantityIs('6');
  await press(page, 'Post transfer');

  await page.getByRole('link', { name: 'Receive transfer' }).click();
  await page.getByLabel('Arrived').fill('5');
  await page.getByLabel('Lost').fill('1');
  await press(page, 'Post receipt');
  await page.getByText('Say in the note what happened').first().waitFor();
  await page.getByLabel('Note').fill('Dropped from the gangway');
  await press(page, 'Post receipt');
  await page.getByText('5 of 6, 1 lost').waitFor();

  expect(await storekeeper.all(stockTransfers.list, {})).toMatchObject([{ status: 'received', value: '24.00' }]);
  expect([await storekeeper.stockOf(from), await storekeeper.stockOf(to)]).toMatchObject([
    { value: '16.00' },
    { value: '20.00' },
  ]);
  expect(browsers.errors).toEqual([]);
});

test('an expired lot is scrapped with a photo, approved on a phone, and disposed of against a certificate', async () => {
  const place = await stores.place({ tracking: 'lot' });
  await stores.opensLots(place, [
    ['OLD', '2020-01-31', '4'],
    ['NEW', '2999-01-31', '6'],
  ]);
  const [expired] = await storekeeper.all(lots.list, { itemId: place.item.id, state: 'expired' });
  const approver = await given.member('approver');
  await given.admin.call(scrapApprovalRules.create, { from: '0', levels: [{ role: 'approver' }] });
  await given.admin.call(disposalMethods.create, { code: 'HAZ', name: 'Waste contractor', needsCertificate: true });
  const page = await browsers.signedIn(storekeeper);

  await page.goto(pages.lot(expired.id));
  await page.getByRole('link', { name: 'Scrap it' }).click();
  await press(page, 'Submit for approval');
  await page.getByText('Show the approver').waitFor();
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } });
  await page.locator('input[type=file]').first().setInputFiles({ name: 'tins.png', mimeType: 'image/png', buffer });
  await page.getByRole('img', { name: 'tins.png' }).waitFor();
  expect(await storekeeper.stockOf(place)).toEqual({ onHand: '10', reserved: '4', value: '20.00' });

  const phone = await browsers.signedIn(approver, { viewport: NARROW });
  await phone.goto('/dashboard/inventory/scrap-approvals');
  await phone.getByRole('link', { name: /SCR-/ }).first().click();
  await phone.getByRole('img', { name: 'tins.png' }).scrollIntoViewIfNeeded();
  await phone.waitForFunction(() => document.querySelector('img[alt="tins.png"]')?.naturalWidth === 40);
  await press(phone, 'Approve');
  await phone.getByText('Nothing is waiting on you').waitFor();

  await press(page, 'Record disposal');
  await pick(page, 'Method', 'HAZ');
  await press(page, 'Save disposal');
  await page.getByText('Waste contractor needs a certificate').first().waitFor();
  await page.getByLabel('Certificate number').fill('WTN-88');
  await press(page, 'Save disposal');
  await page.getByRole('button', { name: 'Correct disposal' }).waitFor();

  expect(await storekeeper.all(scrapRequests.list, {})).toMatchObject([
    { status: 'disposed', value: '8.00', certificate: 'WTN-88' },
  ]);
  expect(await stores.lotsAt(place)).toEqual({ NEW: '6' });
});
