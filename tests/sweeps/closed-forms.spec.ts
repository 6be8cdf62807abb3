import { Browsers, Company } from '@fairlead/testing';
import { areas } from '../record-pages';
import { appRoutes } from './app-routes';
import { fixedRoutes } from './fixed-routes';
import { open, settle } from './page-faults';

/** A page of its own for a new record, or the drawer for one beside a register. */
const newRecordPages = appRoutes.flatMap((path) => (/\/(new|:id\?)$/.test(path) ? path.replace(':id?', 'new') : []));
const isForAForm = (path) =>
  /\/(new|edit|amend|work|return|receive|manning|invoice|create-\w+|report-defect)\b|[?&](re)?new/.test(path);

let given: Company;
let browsers: Browsers;
const recordPages: string[] = [];

beforeAll(async () => {
  given = await Company.open();
  await given.rule({ to: '1000' });
  for (const pagesOf of areas) recordPages.push(...(await pagesOf(given)));
  browsers = await Browsers.launch(given.product.url);
}, 300_000);
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

test('someone who may only read is shown no form at any address, and no record is closed to them as a form', async () => {
  const page = await browsers.signedIn(await given.member('auditor'));
  const faults = [];
  // A page behind a link is for a customer, whoever is signed in.
  const ownPages = recordPages.filter((path) => !path.startsWith('/customer/'));
  for (const path of new Set([...newRecordPages, ...ownPages, ...fixedRoutes.filter(isForAForm)])) {
    await open(page, path);
    await settle(page);
    if ((await page.locator('form [type=submit]').count()) > 0) faults.push(`${path} has a form`);
    const isClosed = (await page.getByText('This form is not open to you').count()) > 0;
    if (isClosed && !isForAForm(path)) faults.push(`${path} is closed`);
  }
  expect(newRecordPages.length).toBeGreaterThan(40);
  expect([...faults, ...browsers.errors]).toEqual([]);
}, 900_000);
