import { approvalRules, units } from '@fairlead/contracts';
import { Browsers, Company, eventually } from '@fairlead/testing';

let given: Company;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open({ apart: ['billing'] });
  browsers = await Browsers.launch(given.product.url);
});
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

test('an empty company takes the common units and the starter rule from its checklist, then hides it', async () => {
  const page = await browsers.signedIn(given.admin);
  await page.getByText('0 of 9 done').waitFor();
  await page.getByRole('button', { name: 'Add common units' }).click();
  await page.getByText('1 of 9 done').waitFor();
  await page.getByRole('button', { name: 'Use the starter rule' }).click();
  await page.getByText('2 of 9 done').waitFor();

  const added = await given.admin.all(units.list, {});
  expect(added).toHaveLength(12);
  expect(added).toContainEqual(expect.objectContaining({ code: 'T', decimals: 3, dimension: 'mass', size: '1000' }));
  expect(await given.admin.all(approvalRules.list, {})).toMatchObject([{ to: null, levels: [{ role: 'approver' }] }]);

  await page.getByRole('button', { name: 'Hide', exact: true }).click();
  await page.getByText('Set up your company').waitFor({ state: 'hidden' });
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
