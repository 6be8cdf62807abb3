import {
  approvalRules,
  disposalMethodImport,
  disposalMethods,
  documents,
  purchaseOrders,
  scrapApprovalRules,
  unitImport,
  units,
} from '@fairlead/contracts';
import { Browsers, Company, eventually, NARROW } from '@fairlead/testing';
import { journey } from '../journeys/journey';
import { follow, press } from './steps';

let given: Company;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open({ apart: ['billing'] });
  browsers = await Browsers.launch(given.product.url);
});
afterEach(() => browsers.closePages());
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

/** All that comes over the wire into an empty cache, with headers, the font and the API's answers. */
async function kilobytesToOpen(path, storageState, isShown) {
  const page = await browsers.newPage({ storageState });
  const sizes = [];
  page.on('requestfinished', (request) => sizes.push(request.sizes()));
  await page.goto(path);
  await isShown(page).waitFor();
  await page.waitForLoadState('networkidle');
  const bytes = await Promise.all(sizes);
  await page.context().close();
  return bytes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0) / 1000;
}

test('the first load of the sign-in page is under 250 KB, and that of the dashboard under 450 KB', async () => {
  const signIn = await kilobytesToOpen('/auth', undefined, (page) => page.getByLabel('E-mail'));
  const session = await (await browsers.signedIn(given.admin)).context().storageState();
  const dashboard = await kilobytesToOpen('/dashboard', session, (page) => page.getByText('No vessel is in service'));

  expect(signIn).toBeGreaterThan(100);
  expect(signIn).toBeLessThan(250);
  expect(dashboard).toBeLessThan(450);
});

test('the dashboard makes at most 6 requests, and follows what a colleague changes', async () => {
  const storageState = await (await browsers.signedIn(given.admin)).context().storageState();
  const page = await browsers.newPage({ storageState });
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.goto('/dashboard');
  await page.getByText(/of 11 done/).waitFor();
  await page.getByRole('link', { name: 'Expired 0' }).waitFor();
  await eventually(async () => expect(await page.locator('.chakra-skeleton').count()).toBe(0));
  await page.waitForLoadState('networkidle');
  expect(await page.getByText('Not available just now').count()).toBe(0);
  expect(asked.length).toBeLessThanOrEqual(6);

  const paper = { fileName: 'Lease.txt', expiresOn: '2020-01-01' };
  const { id } = await given.admin.upload(documents.create, paper, 'The lease');
  await page.getByRole('link', { name: 'Expired 1' }).waitFor();
  await given.admin.call(documents.delete, { id });
  await page.getByRole('link', { name: 'Expired 0' }).waitFor();
});

test("a page's help opens at its section in another tab, with its pictures, from no other host and with no sign-in", async () => {
  const page = await browsers.signedIn(given.admin, { viewport: NARROW });
  const hosts = new Set();
  page.context().on('request', (request) => hosts.add(new URL(request.url()).origin));
  await page.goto('/dashboard/inventory/create-grn');
  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Help for this page' }).click();
  const help = await opening;

  await help.waitForFunction(
    () => Math.abs(document.getElementById('receive-a-delivery')?.getBoundingClientRect().top) < 40,
  );
  await help.waitForFunction(() => document.querySelector('main img').naturalWidth === 1280);
  await help.getByRole('link', { name: 'import', exact: true }).click();
  await help.getByRole('heading', { level: 1, name: 'Imports' }).waitFor();
  expect([...hosts]).toEqual([new URL(given.product.url).origin]);
  await page.context().close();

  const visitor = await browsers.newPage();
  await visitor.goto('/auth');
  await visitor.goto(await visitor.getByRole('link', { name: 'Help for this page' }).getAttribute('href'));
  await visitor.getByRole('heading', { level: 1, name: 'Signing in' }).waitFor();
  await visitor.goto('/help/no-such-topic');
  await visitor.getByRole('heading', { name: 'Page not found' }).waitFor();
  await visitor.context().close();
});

const offers = [unitImport.upload, approvalRules.create, scrapApprovalRules.create, disposalMethodImport.upload];

journey('the checklist leads to an order that someone can approve, and can be brought back', offers, async () => {
  const page = await browsers.signedIn(given.admin);
  const isAt = (done) => page.getByText(`${done} of 11 done`).waitFor();
  await isAt(0);
  const labels = ['Add common units', 'Use the starter rule', 'Use the same for scrap', 'Add common methods'];
  for (const [at, label] of labels.entries()) {
    await press(page, label);
    await isAt(at + 1);
  }

  const added = await given.admin.all(units.list, {});
  expect(added).toHaveLength(12);
  expect(added).toContainEqual(expect.objectContaining({ code: 'T', decimals: 3, dimension: 'mass', size: '1000' }));
  for (const matrix of [approvalRules, scrapApprovalRules]) {
    expect(await given.admin.all(matrix.list, {})).toMatchObject([{ to: null, levels: [{ role: 'approver' }] }]);
  }
  expect(await given.admin.all(disposalMethods.list, { q: 'hazard' })).toMatchObject([{ needsCertificate: true }]);

  // Neither a colleague who can't sign nor a draft is a step. The draft's vendor, warehouse and item are.
  await given.member('buyer');
  const { id } = await given.draftOrder();
  await isAt(7);
  await given.member('approver');
  await isAt(8);
  await given.admin.call(purchaseOrders.submit, { id });
  await isAt(9);

  await press(page, 'Hide');
  await page.getByText('Set up your company').waitFor({ state: 'hidden' });
  await follow(page, 'Admin');
  await follow(page, 'Set-up checklist');
  await isAt(9);
  await page.goto('/dashboard');
  await isAt(9);
  expect(browsers.errors).toEqual([]);
});

test('a service that is down greys only its own figures, and they come back with it', async () => {
  const billing = given.product.processOf('billing');
  await billing.stop();
  const page = await browsers.signedIn(given.admin);
  const grey = page.getByRole('main').locator('a, section:not(:has(li))').filter({ hasText: 'Not available just now' });
  const greyLabels = async () => (await grey.allInnerTexts()).map((text) => text.split('\n')[0]);

  await eventually(async () => {
    expect(await page.locator('.chakra-skeleton').count()).toBe(0);
    expect(await greyLabels()).toEqual(['Bills to approve', 'Overdue invoices', 'Held bills', 'Revenue, USD']);
  });
  await page.getByRole('link', { name: 'Logs to bill 0' }).waitFor();

  await billing.startAgain();
  await eventually(async () => expect(await greyLabels()).toEqual([]));
  await page.getByRole('link', { name: 'Overdue invoices 0' }).waitFor();
});

test('a service that hangs holds up only its own figures', async () => {
  const billing = given.product.processOf('billing');
  billing.signal('SIGSTOP');
  try {
    const page = await browsers.signedIn(given.admin);
    await page.getByRole('link', { name: 'Logs to bill 0' }).waitFor();
    await page.getByRole('link', { name: 'Overdue invoices' }).locator('.chakra-skeleton').waitFor();
    billing.signal('SIGCONT');
    await page.getByRole('link', { name: 'Overdue invoices 0' }).waitFor();
  } finally {
    billing.signal('SIGCONT');
  }
});
