import { assetSettings, items, pages } from '@fairlead/contracts';
import { Browsers, Company, NARROW, pick, Workshop } from '@fairlead/testing';
import { fill, press } from './steps';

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

const follow = (page, name) => page.getByRole('main').getByRole('link', { name }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();

test('from a meter reading, through a shortage, an order and a receipt, to the cost on the asset', async () => {
  const shop = new Workshop(given);
  const [place, vendor] = [await given.place(), await given.vendor()];
  await given.admin.call(items.update, { id: place.item.id, name: 'Oil filter', preferredVendorId: vendor.id });
  await given.admin.opens(place, '1', '40');
  await given.admin.call(assetSettings.update, { labourRate: '45' });
  await given.rule();
  const engine = await shop.asset({ name: 'Main engine' });
  await shop.reads(await shop.hourMeter({ assetId: engine.id }), '980', 48);

  const fitter = await browsers.signedIn(await given.member('maintainer'), { viewport: NARROW });
  await fitter.goto(pages.asset(engine.id));
  await follow(fitter, 'New schedule');
  await pick(fitter, 'Assigned to', 'maintainer');
  await pick(fitter, 'Meter', 'Running hours');
  await fill(fitter, { Title: '500 h service', 'Meter interval': '500', 'Last done at': '500' });
  await press(fitter, 'Add step');
  await fill(fitter, { Step: 'Oil pressure', 'Reading in': 'bar', From: '2.5' });
  await pick(fitter, 'From warehouse', place.warehouse.name);
  await press(fitter, 'Add part');
  await pick(fitter, 'Item', 'Oil filter');
  await fill(fitter, { Quantity: '3' });
  await press(fitter, 'Save schedule');
  await sees(fitter, '20 h left');

  await follow(fitter, 'Main engine');
  await press(fitter, 'Read');
  await fill(fitter, { 'The meter shows': '1004' });
  await press(fitter, 'Record reading');
  await follow(fitter, /WO-\d{4}-00001/);
  await sees(fitter, '2 short');
  await press(fitter, 'Order shortage');
  const orderPage = await fitter.getByRole('link', { name: /^PO-/ }).getAttribute('href');

  const office = await browsers.signedIn(given.admin);
  await office.goto(`${orderPage}/edit`);
  await fill(office, { 'Unit price': '55' });
  await press(office, 'Save draft');
  await office.getByRole('table').getByText('$110.00').waitFor();
  await press(office, 'Submit for approval');
  await follow(office, 'Receive goods');
  await fill(office, { Accepted: '2' });
  await press(office, 'Post receipt');

  // The fitter does not reload from here on.
  await sees(fitter, '3 reserved');
  await press(fitter, 'Start');
  await fitter.getByRole('button', { name: 'Hold' }).waitFor();
  await fitter.getByRole('button', { name: 'Start' }).waitFor({ state: 'detached' });
  await follow(fitter, 'Record work');
  await fill(fitter, { Hours: '2' });
  await press(fitter, 'Complete work');
  await sees(fitter, '"Oil pressure" is not checked');
  await press(fitter, 'Done');
  await fill(fitter, { 'Reading in bar': '3.1' });
  await press(fitter, 'Complete work');
  await fitter.getByRole('button', { name: 'Reopen' }).waitFor();

  await follow(fitter, 'Main engine');
  const cost = fitter.locator('section', { has: fitter.getByRole('heading', { name: 'Cost to date' }) });
  await cost.getByText('$240.00').waitFor();
  expect(await cost.locator('dd').allInnerTexts()).toEqual(['$90.00', '$150.00', '$0.00', '$0.00', '$240.00']);
  await fitter.goto(pages.notifications);
  await sees(fitter, /The parts for WO-\d{4}-00001 have arrived/);
  expect(browsers.errors).toEqual([]);
}, 240_000);
