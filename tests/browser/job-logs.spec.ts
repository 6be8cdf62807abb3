import { company, contracts, customers, jobLogs, jobs, pages } from '@fairlead/contracts';
import { Browsers, Company, eventually, inDays, NARROW, pick, Seafaring, Workshop } from '@fairlead/testing';
import { fill, idOf, press, send } from './steps';

let given: Company;
let fleet: Seafaring;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open();
  fleet = new Seafaring(given);
  browsers = await Browsers.launch(given.product.url);
});
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

test("on a phone, a master writes a missing day's log from the one before, through a reload", async () => {
  const { admin } = given;
  const { assetId } = await fleet.soundVessel();
  await new Workshop(given).hourMeter({ assetId });
  const { id: customerId } = await admin.call(customers.create, { code: 'WIND', name: 'Outer Bank Wind' });
  const rates = [{ kind: 'unit', name: 'Cargo', unit: 't', price: '14' }];
  const { id: contractId } = await admin.call(contracts.create, {
    title: 'Supply',
    customerId,
    startsOn: inDays(-9),
    rates,
  });
  const days = { startsOn: inDays(-2), endsOn: inDays(5) };
  const { id: jobId } = await admin.call(jobs.create, {
    title: 'Supply run',
    contractId,
    ...days,
    bookings: [{ assetId }],
  });
  await admin.call(jobs.start, { id: jobId });
  const activities = [
    { to: '06:00', activity: 'standby', jobId },
    { to: '24:00', activity: 'working', jobId },
  ];
  await admin.call(jobLogs.create, {
    assetId,
    date: inDays(-2),
    activities,
    fuel: { opening: '42000' },
    crewAboard: 6,
  });

  const page = await browsers.signedIn(await given.member('master', [], [assetId]), { viewport: NARROW });
  const field = (label) => page.getByLabel(label, { exact: true });
  await page.goto(pages.jobLogs);
  await page.getByRole('group', { name: 'Days with no log' }).getByRole('link').last().click();

  const typed = { Quantity: '120', Received: '10000', Burnt: '3600', Delivered: '2000', 'Running hours, in h': '8412' };
  for (const [label, text] of Object.entries(typed)) await field(label).fill(text);
  await field('Until').first().fill('0730');
  await field('Until').last().fill('2200');
  await page.getByText('calculated to close at 46,400 L').waitFor();

  await page.reload();
  await page.getByRole('button', { name: 'Submit log' }).click();
  await page.getByText('Nothing is logged from 22:00 to 24:00').first().waitFor();
  await field('Until').last().fill('2400');
  await page.getByRole('button', { name: 'Submit log' }).click();
  await page.getByText('To approve').waitFor();

  expect(await admin.call(jobLogs.get, { id: idOf(page) })).toMatchObject({
    date: inDays(-1),
    activities: [
      { to: '07:30', activity: 'standby', jobId },
      { minutes: 990, activity: 'working', jobId },
    ],
    quantities: [{ name: 'Cargo', quantity: '120', jobId }],
    dials: [{ value: '8412' }],
    fuel: { closing: '46400', co2: '9.810' },
    crewAboard: 6,
  });
  expect(browsers.errors).toEqual([]);
}, 120_000);

// It changes the company's zone, so it comes last.
test('a time can be typed in the hour that comes twice when the clocks go back', async () => {
  const { admin } = given;
  const [tug, day] = [await fleet.soundVessel(), '2025-10-26'];
  const customer = await admin.call(customers.create, { code: 'PORT', name: 'Night Port' });
  await admin.call(company.update, { timeZone: 'Europe/Oslo' });
  await eventually(async () =>
    expect(await admin.call(jobs.timeline, { from: day, to: day })).toMatchObject({
      startsAt: '2025-10-25T22:00:00.000Z',
    }),
  );

  const page = await browsers.signedIn(await given.member('accountant'));
  await page.goto(pages.job('new'));
  await pick(page, 'Customer', customer.name);
  await pick(page, 'Vessel or asset', tug.name);
  await fill(page, { Title: 'Shift', 'First day': day, 'Last day': day, From: `${day}T01:40`, Until: `${day}T02:20` });
  await press(page, 'Make it after the clocks go back');
  expect(await send(page, 'Plan job')).toMatchObject({
    bookings: [{ startsAt: '2025-10-25T23:40:00.000Z', endsAt: '2025-10-26T01:20:00.000Z' }],
  });
});
