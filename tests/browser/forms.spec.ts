import { goodsReceipts, pages, purchaseOrders, vendors } from '@fairlead/contracts';
import { Browsers, Company, eventually, NARROW, PASSWORD, pick } from '@fairlead/testing';
import { idOf } from './steps';

let given: Company;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  browsers = await Browsers.launch(given.product.url);
});
afterEach(() => browsers.closePages());
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

const savedOrder = async (page) => {
  await page.waitForURL('**/purchase-orders/*');
  return given.admin.call(purchaseOrders.get, { id: idOf(page) });
};

test('an order can be entered by keyboard alone, with rows pasted from a spreadsheet', async () => {
  const [vendor, { item, warehouse }, pasted] = [await given.vendor(), await given.place(), await given.item()];
  const page = await browsers.signedIn(given.admin, { permissions: ['clipboard-write'] });
  const { keyboard } = page;
  const chooseByKeys = async ({ code }) => {
    await keyboard.type(code);
    await page.locator('[role=option][data-highlighted]', { hasText: code }).waitFor();
    await keyboard.press('Enter');
  };
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
  await keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Page or record' }).pressSequentially('new order');
  await keyboard.press('Enter');

  await page.getByRole('combobox', { name: 'Vendor' }).focus();
  await chooseByKeys(vendor);
  await keyboard.press('Tab');
  await chooseByKeys(warehouse);
  await page.getByLabel('Purpose').focus();
  await keyboard.press('Tab');
  await chooseByKeys(item);
  await keyboard.type('\n2\n5\n\n\n');
  await page.getByRole('group', { name: 'Line 2' }).waitFor();

  await page.evaluate((rows) => navigator.clipboard.writeText(rows), `${pasted.code.toLowerCase()}\t3\t1.5\t10\r\n`);
  await keyboard.press('Control+v');
  await page.getByText('$14.95').waitFor();
  await page.getByRole('button', { name: 'Save draft' }).press('Enter');

  expect(await savedOrder(page)).toMatchObject({ total: '14.95', lines: [{ itemId: item.id }, { itemId: pasted.id }] });
});

test('where the comma marks decimals, 1,5 is one and a half and 1.500 is not guessed at', async () => {
  const [vendor, { item, warehouse }] = [await given.vendor(), await given.place()];
  const page = await browsers.signedIn(given.admin, { locale: 'de-DE' });
  await page.goto('/dashboard/create-po');
  await pick(page, 'Vendor', vendor.code);
  await pick(page, 'Deliver to', warehouse.code);
  await pick(page, 'Item', item.code);
  await page.getByLabel('Quantity').fill('1,5');

  await page.getByLabel('Unit price').fill('1.500');
  await page.getByRole('button', { name: 'Save draft' }).click();
  await page.getByText('no thousands separator').waitFor();
  await page.getByLabel('Unit price').fill('1500');
  await page.getByRole('button', { name: 'Save draft' }).click();

  expect(await savedOrder(page)).toMatchObject({ total: '2250.00' });
  await page.getByText('2.250,00').first().waitFor();
});

test('what was typed survives a refusal, a conflict and an attempt to leave', async () => {
  const [taken, { id }] = [await given.vendor(), await given.vendor()];
  const page = await browsers.signedIn(given.admin);
  const save = () => page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.goto(pages.vendor(id));
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Typed</b>');
  await page.getByLabel('Code', { exact: true }).fill(taken.code);

  await save();
  await page.locator('input[name=code][aria-invalid=true]').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep editing' }).click();

  await given.admin.call(vendors.update, { id, name: 'Changed meanwhile' });
  await page.getByRole('dialog', { name: 'Changed meanwhile' }).waitFor();
  await page.getByLabel('Code', { exact: true }).fill('FREE');
  await save();
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await save();

  await page.getByRole('heading', { name: '<b>Typed</b>', level: 1 }).waitFor();
  expect(await given.admin.call(vendors.get, { id })).toMatchObject({ code: 'FREE', name: '<b>Typed</b>', version: 3 });
});

test('a receipt whose answer was lost is still there after a reload, and posts once', async () => {
  const order = await given.submittedOrder({ quantity: '10' });
  const page = await browsers.signedIn(await given.member('storekeeper'), { viewport: NARROW });
  await page.goto(`/dashboard/inventory/create-grn?order=${order.id}`);
  await page.getByLabel('Accepted').fill('3');

  await page.route('**/api/v1/goods-receipts', (route) => route.fetch().then(() => route.abort()));
  await page.getByRole('button', { name: 'Post receipt' }).click();
  await page.getByText("Fairlead can't be reached").waitFor();
  await page.unrouteAll();
  await page.reload();

  await page.getByRole('status').getByRole('link', { name: /^GRN-/ }).waitFor();
  expect(await page.getByLabel('Accepted').inputValue()).toBe('3');
  await page.getByRole('button', { name: 'Post receipt' }).click();
  await page.getByRole('heading', { name: /^GRN-/ }).waitFor();
  expect(await given.admin.all(goodsReceipts.list, { purchaseOrderId: order.id })).toMatchObject([{ value: '30.00' }]);
});

test("a list's filters survive sign-in, a reload and a visit to a record", async () => {
  const vendor = await given.admin.call(vendors.create, { code: 'ROPE', name: 'Ropeworks' });
  const page = await browsers.newPage();
  await page.goto('/dashboard/vendors?active=true');
  await page.getByLabel('E-mail').fill(given.admin.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');

  await page.getByRole('searchbox').fill('ropew');
  await page.waitForURL('**/vendors?active=true&q=ropew');
  await page.reload();
  await page.getByRole('link', { name: vendor.code }).click();
  await page.getByRole('heading', { name: 'Ropeworks' }).waitFor();
  await page.goBack();

  await page.getByText('1 row', { exact: true }).waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('ropew');
});

test("an order that is moved to another warehouse takes that warehouse's division", async () => {
  const order = await given.draftOrder(await given.place((await given.division()).id));
  const elsewhere = await given.warehouse((await given.division()).id);
  const page = await browsers.signedIn(given.admin);
  await page.goto(`${pages.purchaseOrder(order.id)}/edit`);

  await pick(page, 'Deliver to', elsewhere.code);
  await page.getByRole('button', { name: 'Save draft' }).click();

  expect(await savedOrder(page)).toMatchObject({ divisionId: elsewhere.divisionId, lines: order.lines });
});

test('opening stock and an issue are posted from their forms, and a shortage lands on its line', async () => {
  const place = await given.place();
  const page = await browsers.signedIn(await given.member('storekeeper'));
  const enter = async (path, figures) => {
    await page.goto(path);
    await pick(page, 'Warehouse', place.warehouse.code);
    await pick(page, 'Item', place.item.code);
    for (const [label, text] of Object.entries(figures)) await page.getByLabel(label).fill(text);
    await page.getByRole('button', { name: /^Post/ }).click();
  };

  await enter(pages.openingStock('new'), { Quantity: '5', 'Unit cost': '2.40' });
  await page.getByRole('heading', { name: /^OPN-/ }).waitFor();

  await enter(pages.stockIssue('new'), { Quantity: '6' });
  await page.getByRole('group', { name: 'Line 1' }).getByText('Only 5').waitFor();
  await page.getByLabel('Quantity').fill('2');
  await page.getByRole('button', { name: 'Post issue' }).click();
  await page.getByRole('heading', { name: /^ISS-/ }).waitFor();

  expect(await given.admin.stockOf(place)).toMatchObject({ onHand: '3', value: '7.20' });
});

test('a form that is opened by its address starts at its top, wherever the last one was left', async () => {
  const page = await browsers.signedIn(given.admin, { viewport: NARROW });
  await page.goto(pages.workOrder('new'));
  await page.getByRole('button', { name: 'Raise work order' }).scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);

  await page.goto(`${pages.workOrder('new')}?from=mail`);
  await page.getByRole('button', { name: 'Raise work order' }).waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

/** React hangs an element's props on it, and replaces them whenever it draws that element. */
function watchLines() {
  const propsOf = (element) => element[Object.keys(element).find((key) => key.startsWith('__reactProps'))];
  const before = [...document.querySelectorAll('[data-line] *')].map((element) => [element, propsOf(element)]);
  return () => {
    const drawn = before.filter(([element, props]) => element.isConnected && propsOf(element) !== props);
    return [...new Set(drawn.map(([element]) => element.closest('[data-line]').dataset.line))];
  };
}

test('in a long order, a keystroke draws no other line again, and a line far down can be changed', async () => {
  const [vendor, { item, warehouse }, other] = [await given.vendor(), await given.place(), await given.item()];
  const lines = Array(32).fill({ itemId: item.id, quantity: '2', unitPrice: '10' });
  const draft = { vendorId: vendor.id, warehouseId: warehouse.id, lines };
  const { id } = await given.admin.call(purchaseOrders.create, draft);
  const page = await browsers.signedIn(given.admin);
  await page.goto(`${pages.purchaseOrder(id)}/edit`);
  const quantity = page.locator('[name="lines.10.quantity"]');
  await quantity.waitFor({ timeout: 60_000 });

  // The lines are also drawn as their prices and units arrive. Each try starts from a form with nothing changed.
  await eventually(async () => {
    await quantity.fill('2');
    await page.getByText('640.00').first().waitFor();
    const drawnSince = await page.evaluateHandle(watchLines);
    await page.keyboard.type('5');
    await page.getByText('870.00').first().waitFor();
    expect(await drawnSince.evaluate((drawn) => drawn())).toEqual(['10']);
  });

  const picker = page.locator('[data-line="30"]').getByRole('combobox', { name: 'Item' });
  await picker.click();
  await picker.fill(other.code);
  await page.getByRole('option', { name: other.name }).filter({ hasNotText: 'Add “' }).first().click();
  await page.getByRole('button', { name: 'Save draft' }).click();
  const saved = (await savedOrder(page)).lines;
  expect([saved.length, saved[10].quantity, saved[30].itemId]).toEqual([32, '25', other.id]);
});
