import {
  contracts,
  customers,
  dispatch,
  harbourCharges,
  invoices,
  jobLogs,
  jobs,
  pages,
  signOffs,
  tariffs,
} from '@fairlead/contracts';
import { Harbour, inDays } from '@fairlead/testing';
import { answerTo, fill, follow, idOf, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { sign } from './safety-steps';
import { admin, asColleague, given, page, sea, stored } from './set-up';
import { inDialog, line, pickIn, row, tick } from './steps';

const harbour = () => new Harbour(given);
const tug = (code) => sea.soundVessel([], { code, name: `Tug ${code}`, type: 'tug' });
const lane = ({ name }) => page.getByRole('group', { name, exact: true });

journey(
  'a tariff is entered and tried, gets new prices, loses them, and is deactivated and brought back',
  [tariffs.create, tariffs.update, tariffs.removeEdition, tariffs.deactivate, tariffs.activate],
  async () => {
    await page.goto(pages.tariff('new'));
    await fill(page, { Code: 'PORT', Name: 'Port towage', 'Ships up to': '5000', 'First period': '420' });
    await fill(page, { 'Each further period': '210', 'Weekend %': '50' });
    await press(page, 'Add fuel rate');
    await fill(page, { From: '2025-01-01', 'Fuel %': '8' });
    await press(page, 'Add holiday');
    await fill(page, { Holiday: '2025-12-25' });
    const tariff = await send(page, 'Save tariff');
    await fill(page, { 'Ship, GT': '3000', Minutes: '40', Boats: '2', Start: '2025-06-08T10:00' });
    await sees(page, '1,360.80');

    await follow(page, 'New prices');
    await fill(page, { 'First day of these prices': inDays(30), 'First period': '450', 'Weekend %': '' });
    await send(page, 'Save tariff');
    expect(await stored(tariffs, tariff)).toMatchObject({
      holidays: ['2025-12-25'],
      editions: [
        { validFrom: null, weekendRate: '50', bands: [{ first: '420.00' }] },
        { validFrom: inDays(30), weekendRate: '0', bands: [{ first: '450.00' }] },
      ],
    });

    const laterPrices = page.getByRole('link', { name: 'Correct' }).nth(1);
    await laterPrices.click();
    await fill(page, { 'First period': '425' });
    await send(page, 'Save tariff');
    // The form has buttons that remove its rows.
    await laterPrices.waitFor();
    await page.getByRole('button', { name: 'Remove' }).first().click();
    await sendDialog(page, 'Remove');
    await send(page, 'Deactivate');
    await send(page, 'Activate');
    expect(await stored(tariffs, tariff)).toMatchObject({ active: true, editions: [{ bands: [{ first: '425.00' }] }] });
  },
);

journey(
  'a telephone order is dispatched, tapped through, signed and invoiced',
  [
    dispatch.order,
    dispatch.assign,
    dispatch.tap,
    dispatch.setTimes,
    signOffs.sign,
    harbourCharges.invoice,
    invoices.issue,
  ],
  async () => {
    const [boat, agent, tariff] = [await tug('PHONED'), await harbour().agent(), await harbour().tariff()];
    await harbour().order([], { shipName: 'Amber Gannet', grossTonnage: '4100', startsAt: `${inDays(9)}T10:00:00Z` });
    await page.goto(pages.dispatch);
    await press(page, 'New order');
    await pickIn(page, 'Customer or agent', agent.name);
    await fill(page, { Ship: 'Amber Gannet', From: 'Roads', To: 'Berth 4', When: `${inDays(0)}T00:00` });
    await page.getByPlaceholder('4,100 as before').waitFor();
    await pickIn(page, 'Tariff', tariff.name);
    const job = await sendDialog(page, 'Take order');
    await lane(boat).getByText('Free').waitFor();
    await page.locator('[data-assigns]:focus').waitFor();
    await answerTo(page, () => page.getByRole('listitem', { name: job.number }).dragTo(lane(boat).getByText('Ready')));

    await asColleague(await given.member('master', [], [boat.assetId]), async (phone) => {
      await phone.setViewportSize({ width: 390, height: 844 });
      await phone.goto('/dashboard/today');
      for (const tap of ['Under way', 'Made fast', 'Let go', 'Back']) await send(phone, tap);
      await phone.getByRole('link', { name: 'Amber Gannet' }).click();
      const at = (time) => `${inDays(-1)}T${time}`;
      const times = { 'Under way': at('10:00'), 'Made fast': at('10:10'), 'Let go': at('10:55'), Back: at('11:01') };
      await inDialog('Times', times, 'Save times', phone);
      await press(phone, 'Customer signs');
      await fill(phone, { 'Your name': 'R. Holm' });
      await sign(phone);
      await sendDialog(phone, 'Sign');
    });
    expect(await admin.call(signOffs.standing, job)).toMatchObject({ state: 'signed' });
    expect(await admin.all(jobLogs.list, { jobId: job.id })).toMatchObject([
      { date: inDays(-1), workingHours: '0.75' },
    ]);

    await page.goto(pages.job(job.id));
    await send(page, 'Invoice');
    await sees(page, 'first 60 min = 420.00; further 1 × 30 min at 210.00 = 210.00');
    await inDialog('Issue');
    expect(await stored(invoices, { id: idOf(page) })).toMatchObject({
      status: 'issued',
      customerId: agent.id,
      net: '630.00',
    });
  },
);

journey(
  'a master passes over an order that never ran, has the next signed on Today, and it ends with one boat of two',
  [dispatch.tap, signOffs.sign, dispatch.change],
  async () => {
    const boat = await tug('ALONE');
    await harbour().order([boat], { shipName: 'Missed Mallard', startsAt: `${inDays(-2)}T10:00:00Z` });
    const job = await harbour().order([boat], { shipName: 'Due Dunnock', boats: 2 });

    await asColleague(await given.member('master', [], [boat.assetId]), async (phone) => {
      await phone.setViewportSize({ width: 390, height: 844 });
      await phone.goto('/dashboard/today');
      await phone.getByRole('link', { name: 'Missed Mallard' }).waitFor();
      for (const tap of ['Under way', 'Made fast', 'Let go']) await send(phone, tap);
      await inDialog('Customer signs', { 'Your name': 'R. Holm' }, 'Sign', phone);
      await send(phone, 'Back');
    });
    expect(await admin.call(signOffs.standing, job)).toMatchObject({ state: 'signed' });

    await page.goto(pages.job(job.id));
    await sees(page, 'Fewer boats went than were ordered');
    await inDialog('Change order', { Boats: '1' }, 'Save');
    await row(job.customerName).getByText('420.00').waitFor();
  },
);

journey(
  'an order that was cancelled with a boat fast is signed for her time, and its contract leads to it',
  [signOffs.sign],
  async () => {
    const [boat, { id: customerId }, tariff] = [await tug('CALLED'), await harbour().agent(), await harbour().tariff()];
    const terms = { title: 'Towage', customerId, tariffId: tariff.id, startsOn: inDays(-9), signatureRequired: true };
    const contract = await admin.call(contracts.create, terms);
    const order = { customerId, tariffId: tariff.id, shipName: 'Stalled Stint', startsAt: `${inDays(-2)}T10:00:00Z` };
    const job = await harbour().order([boat], order);
    await admin.call(dispatch.cancel, { id: job.id, reason: 'Her engine failed', at: `${inDays(-2)}T10:30:00Z` });
    await harbour().run(job, boat);

    await page.goto(pages.contract(contract.id));
    await sees(page, `Its harbour jobs are priced by ${tariff.name}.`);
    await follow(page, 'Invoice work');
    await page.getByRole('main').getByRole('link', { name: 'Billing runs' }).click();
    await row('Stalled Stint').getByText('has yet to sign').waitFor();
    await page.goto(pages.job(job.id));
    await inDialog('Customer signs', { 'Your name': 'R. Holm' }, 'Sign');
    await page.getByRole('button', { name: 'Invoice', exact: true }).waitFor();
  },
);

journey(
  'boats are assigned and swapped by keyboard, and the order is changed, cancelled and priced again',
  [dispatch.assign, dispatch.unassign, dispatch.change, dispatch.cancel, dispatch.priceAgain, customers.update],
  async () => {
    const [first, second, owner] = [await tug('KEYS1'), await tug('KEYS2'), await harbour().agent()];
    const { id: tariffId } = await harbour().tariff({ cancellationHours: 200, cancellationRate: '50' });
    const job = await harbour().order([], { tariffId, shipName: 'Coral Petrel', startsAt: `${inDays(3)}T10:00:00Z` });
    const boatsOn = async () => (await stored(jobs, job)).bookings.map(({ assetName }) => assetName);
    async function byKeyboard(verb, { name }) {
      await page.getByRole('button', { name: `${verb} a boat for Coral Petrel` }).press('Enter');
      await page.locator('[data-assigns]:focus').waitFor();
      while (!(await page.locator(`[aria-label="Assign ${name}"]:focus`).count()))
        await page.keyboard.press('ArrowDown');
      await answerTo(page, () => page.keyboard.press('Enter'));
    }

    await page.goto(`${pages.dispatch}?date=${inDays(3)}`);
    await byKeyboard('Assign', first);
    await byKeyboard('Swap', second);
    expect(await boatsOn()).toEqual([second.name]);

    await page.goto(pages.customer(owner.id));
    await press(page, 'Edit');
    await tick('Invoice harbour jobs weekly');
    await sendDialog(page, 'Save');

    await page.goto(pages.job(job.id));
    await send(page, 'Take off');
    expect(await boatsOn()).toEqual([]);
    await press(page, 'Change order');
    await fill(page.getByRole('dialog'), { Boats: '2', Ship: 'Coral Petrel II' });
    await press(page, 'Add payer');
    await pickIn(line(1), 'Payer', owner.name);
    await sendDialog(page, 'Save');
    expect((await stored(jobs, job)).harbour).toMatchObject({ shipName: 'Coral Petrel II', grossTonnage: '3000' });
    await inDialog('Cancel order', { Reason: 'She calls elsewhere' });
    await row(owner.name).getByText('420.00').waitFor();
    await admin.call(tariffs.update, { id: tariffId, cancellationRate: '25' });
    await inDialog('Price again');
    await row(owner.name).getByText('210.00').waitFor();

    await page.goto('/dashboard/billing/runs');
    await row('Coral Petrel').getByText("In Monday's run").waitFor();
  },
);
