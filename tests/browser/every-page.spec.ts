import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { documents, items, pages, purchaseOrders } from '@fairlead/contracts';
import { accessibilityFaults, Browsers, Company, eventually, NARROW, scrollsSideways, WIDE } from '@fairlead/testing';

let given: Company;
let browsers: Browsers;
let recordPages: string[];

beforeAll(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);

  const [buyer, division] = [await given.member('buyer'), await given.division()];
  await given.rule({ to: '1000' });
  const rule = await given.rule({ from: '1000', levels: [{ userIds: [given.admin.id] }] });
  const place = await given.place(division.id);
  await given.admin.call(items.update, { id: place.item.id, reorderLevel: '50' });

  const opening = await given.admin.opens(place, '12', '3.5');
  const order = await given.submittedOrder({ ...place, by: buyer });
  const receipt = await given.admin.receives(order, '4', { rejected: '1' });
  const issue = await given.admin.issues(place, '2', '2025-01-01');
  const rejected = await given.submittedOrder({ by: buyer, unitPrice: '300' });
  await given.admin.call(purchaseOrders.reject, { id: rejected.id, reason: 'Get a second quote' });
  await given.submittedOrder({ by: buyer, unitPrice: '12345.67' });
  const certificate = { fileName: 'Certificate.txt', tags: 'class', recordId: order.id, expiresOn: '2025-01-15' };
  const document = await given.admin.upload(documents.create, certificate, 'Valid');

  recordPages = [
    pages.document(document.id),
    `${pages.expiryCalendar}/2025-01`,
    pages.purchaseOrder(order.id),
    pages.purchaseOrder(rejected.id),
    `${pages.purchaseOrder(rejected.id)}/edit`,
    `/dashboard/inventory/create-grn?order=${order.id}`,
    pages.goodsReceipt(receipt.id),
    pages.openingStock(opening.id),
    pages.openingStock('new'),
    pages.stockIssue(issue.id),
    pages.stockIssue('new'),
    pages.item(place.item.id),
    pages.vendor(order.vendorId),
    pages.warehouse(place.warehouse.id),
    pages.user(buyer.id),
    pages.approvalRule(rule.id),
    pages.role('new'),
    pages.apiKey('new'),
    '/dashboard/profile',
    '/',
    '/reset-password',
    '/no-such-page',
  ];
});
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

test.each([
  ['wide', 'light', WIDE],
  ['narrow', 'dark', NARROW],
])(
  'on a %s %s screen, every page has a heading, fits, and gives axe nothing serious',
  async (size, colorScheme, viewport) => {
    const page = await browsers.signedIn(given.admin, { colorScheme });
    const menu = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
    await menu.first().waitFor();
    const menuPages = await menu.evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    expect(menuPages).toContain('/dashboard/inventory/movements');
    await page.setViewportSize(viewport);

    const faults = [];
    for (const path of [...menuPages, ...recordPages]) {
      await page.goto(path);
      await page.locator('h1').waitFor();
      await page.waitForFunction(() => !document.querySelector('.chakra-skeleton, .chakra-spinner'));
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));

      if (await scrollsSideways(page)) faults.push(`${path} scrolls sideways`);
      if (await page.getByText(/This (didn't load|can't be opened)|This page didn't load/).count())
        faults.push(`${path} failed`);
      faults.push(...(await accessibilityFaults(page)).map((fault) => `${path} ${fault}`));

      if (process.env.SCREENSHOTS) {
        await mkdir(process.env.SCREENSHOTS, { recursive: true });
        const name = `${size}${path.replace(/[\da-f-]{36}/, 'one').replace(/\W+/g, '-')}.png`;
        await page.screenshot({ path: join(process.env.SCREENSHOTS, name) });
      }
    }
    expect([...faults, ...browsers.errors]).toEqual([]);
  },
  400_000,
);

test('the API reference lists the routes', async () => {
  const page = await browsers.newPage();
  await page.goto('/api/docs');

  // A long list is drawn only where it is in view.
  await eventually(async () => {
    await page.mouse.wheel(0, 400);
    await page.getByText('Raise a draft order').waitFor({ timeout: 250 });
  });
  expect(browsers.errors).toEqual([]);
});
