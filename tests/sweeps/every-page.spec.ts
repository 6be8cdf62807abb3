import { Browsers, Company } from '@fairlead/testing';
import { areas } from '../record-pages';
import { tablesHolding } from '../scenarios/stored-text';
import { menuAddresses, routesBeside } from './app-routes';
import { fixedRoutes } from './fixed-routes';
import { faultsOnPages, faultsOnSignIn } from './page-faults';

let given: Company;
let browsers: Browsers;

beforeEach(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);
});
afterEach(async () => {
  await browsers?.close();
  await given.close();
});

test('in an empty company, every fixed route has a page that fits and gives axe nothing serious', async () => {
  const faults = [
    ...(await faultsOnSignIn(browsers, 'empty')),
    ...(await faultsOnPages(
      await browsers.signedIn(given.admin),
      [...fixedRoutes, '/help', '/help/inventory'],
      'empty',
    )),
  ];
  expect([...faults, ...browsers.errors]).toEqual([]);
}, 900_000);

test('so have the records and forms that the menu does not link to', async () => {
  await given.rule({ to: '1000' });
  const recordPages: string[] = [];
  for (const pagesOf of areas) recordPages.push(...(await pagesOf(given)));

  // The sample company's sweep opens the menu. A route that needs no record is opened here without being listed.
  const unlisted = routesBeside([...recordPages, ...fixedRoutes, ...menuAddresses]).map((path) =>
    path.replace(/\/:\w+\?/g, ''),
  );
  const lackingFromRecordPages = unlisted.filter((path) => path.includes(':'));
  expect(lackingFromRecordPages).toEqual([]);

  const faults = await faultsOnPages(await browsers.signedIn(given.admin), [...recordPages, ...unlisted], 'records');
  expect([...faults, ...browsers.errors]).toEqual([]);
  // A link is made when it is read, so that a route can change.
  expect(await tablesHolding(given.product, ['/dashboard'])).toEqual([]);
}, 900_000);

test('the API reference lists the routes', async () => {
  const page = await browsers.newPage();
  await page.goto('/api/docs');
  await page.getByRole('link', { name: 'Purchase orders' }).click();
  await page.getByText('Raise a draft order', { exact: true }).waitFor();
  expect(browsers.errors).toEqual([]);
});
