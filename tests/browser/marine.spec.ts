import { pages, permits, restHours } from '@fairlead/contracts';
import { Browsers, chooseFromMenu, Company, eventually, inDays, NARROW, Seafaring } from '@fairlead/testing';
import { field, idOf, press } from './steps';

let given: Company;
let sea: Seafaring;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open();
  sea = new Seafaring(given);
  browsers = await Browsers.launch(given.product.url);
});
afterEach(async () => {
  await browsers.closePages();
  expect(browsers.errors).toEqual([]);
});
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

test('a new vessel goes from not ready to ready by following the reasons', async () => {
  const master = await sea.qualified('MASTER', ['MEDICAL']);
  await sea.document(master, 'MEDICAL', { printedExpiry: inDays(30) });
  const page = await browsers.signedIn(given.admin);
  const reasons = page.getByRole('list', { name: 'Reasons' }).getByRole('listitem');
  const follow = (words) => reasons.filter({ hasText: words }).getByRole('link').click();

  await chooseFromMenu(page, 'Vessels');
  await page.getByRole('link', { name: 'New vessel' }).first().click();
  await field(page, 'Code').fill('FUL');
  await field(page, 'Name').fill('Fulmar');
  await field(page, 'IMO number').fill('IMO 8814274');
  await press(page, 'Add vessel');
  await page.getByText('The check digit is wrong').waitFor();
  await field(page, 'IMO number').fill('IMO 8814275');
  await press(page, 'Add vessel');
  await page.getByText('Not ready', { exact: true }).waitFor();
  expect(await reasons.count()).toBe(3);

  await follow('No ship certificate is entered');
  await field(page, 'Type').selectOption({ label: 'Load line certificate' });
  await field(page, 'Issued on').fill(inDays(-500));
  await press(page, 'Add certificate');

  await follow('the window for its annual survey closed');
  await press(page, 'Record a survey');
  await press(page, 'Record the survey');
  await page.getByText('Late', { exact: true }).waitFor();
  await page.goBack();

  await follow('No safe manning table');
  await field(page, 'Post').selectOption({ label: 'Master' });
  await press(page, 'Save the table');

  await follow('Short of 1 × Master');
  await press(page, `Choose ${master.name}`);
  await press(page, 'Assign');
  await page.getByRole('alert').filter({ hasText: 'leaves a gap' }).waitFor();
  await field(page, 'Reason to plan it anyway').fill('The examination is booked');
  await press(page, 'Assign');

  await follow('Medical certificate ends on');
  await field(page, 'Issued on').fill(inDays(0));
  await press(page, 'Add document');

  await follow('has no insurance');
  await field(page, 'Policy number').fill('HM-1');
  await field(page, 'Insurer').fill('Mutual');
  await field(page, 'First day').fill(inDays(-1));
  await field(page, 'Last day').fill(inDays(360));
  await press(page, 'Save policy');
  await page.getByRole('heading', { level: 1, name: 'HM-1' }).waitFor();

  await page.goto('/dashboard/marine');
  const board = page.getByRole('list', { name: 'Fleet' });
  await board.getByRole('img', { name: 'Ready on every day' }).waitFor();
  await board.getByRole('link', { name: 'Fulmar' }).click();
  await page.getByText('Ready to sail').waitFor();
  await page.getByText('On each of these days').waitFor();
  // Her new master has been at no drill, which warns and does not stop her.
  expect(await reasons.allInnerTexts()).toEqual([
    expect.stringMatching(/^Abandon ship drill is due/),
    expect.stringMatching(/^Fire drill is due/),
  ]);
});

test('a document is entered in the matrix, and hours are filled from a pattern and survive a reload', async () => {
  const hand = await sea.qualified('AB', ['BST']);
  const page = await browsers.signedIn(await given.member('crewing'));
  const cell = (state) => page.getByRole('button', { name: `${hand.name}, Basic safety training: ${state}` });
  await chooseFromMenu(page, 'Certificate matrix');
  await cell('missing').click();
  await field(page, 'Issued on').fill(inDays(-10));
  await press(page, 'Add document');
  await cell('valid').waitFor();

  await page.goto(pages.restHours(hand.id, '2025-03'));
  await field(page, 'Watch pattern').selectOption('Six on, from 00 and 12');
  await field(page, 'Last day').selectOption('2025-03-03');
  await press(page, 'Fill');
  await page.getByRole('gridcell', { name: 'Sun 2, 06:00' }).click();
  await page.reload();
  await press(page, 'Save the hours');
  await page.getByText('Hours saved').waitFor();

  const { days } = await given.admin.call(restHours.sheet, { id: hand.id, month: '2025-03' });
  expect(days.slice(0, 4).map(({ workHours }) => workHours)).toEqual(['12', '12.5', '12', '0']);
});

test('an enclosed entry is worked from a phone, and stops when a retest fails', async () => {
  const vessel = await sea.vessel();
  const page = await browsers.signedIn(await given.member('maintainer', [], [vessel.assetId]), { viewport: NARROW });
  await page.goto(pages.permit('new'));
  await field(page, 'Work').fill('Inspect the fore peak');
  await field(page, 'Attendant').fill('The bosun');
  await press(page, 'Draft the permit');
  await press(page, 'Request approval');
  const id = idOf(page);
  await eventually(() => given.admin.call(permits.approve, { id }));

  for (const yes of await page.getByRole('button', { name: 'Yes', exact: true }).all()) await yes.click();
  await press(page, 'Save the checklist');
  await page.getByText('6 of 6 checked').waitFor();
  async function testGas(oxygen, result) {
    await press(page, 'Record a gas test');
    await field(page, 'Oxygen, %').fill(oxygen);
    for (const gas of [/^Carbon dioxide/, /^Flammable/, /^Hydrogen/, /^Carbon monoxide/])
      await page.getByLabel(gas).fill('0');
    await press(page, 'Record the test');
    await page.getByText(result, { exact: true }).waitFor();
  }
  await testGas('20.9', 'Passed');
  await press(page, 'Start the work');
  await press(page, 'Let someone in');
  await field(page, 'Name').fill('The fitter');
  await field(page, 'Reason to go in alone').fill('There is room for one');
  await press(page, 'Enter');

  await testGas('19.4', 'Failed');
  await page.getByRole('alert').filter({ hasText: 'Get everyone out' }).waitFor();
  await press(page, 'The fitter came out');
  await page.getByRole('button', { name: 'Close permit' }).waitFor();
  expect(await given.admin.call(permits.get, { id })).toMatchObject({ status: 'suspended', inside: [] });
});

test('a reason links to its remedy only for those who may apply it', async () => {
  const vessel = await sea.vessel();
  async function remediesFor(role) {
    const page = await browsers.signedIn(await given.member(role));
    await page.goto(pages.vessel(vessel.id));
    const reasons = page.getByRole('list', { name: 'Reasons' });
    await reasons.getByText('No safe manning table').waitFor();
    return reasons.getByRole('link').allInnerTexts();
  }

  expect((await remediesFor('crewing')).toSorted()).toEqual(['Add the certificate', 'Enter the table']);
  expect(await remediesFor('buyer')).toEqual([]);
});
