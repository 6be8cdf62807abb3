import { contracts, customerQuotes, jobs, pages, tariffs } from '@fairlead/contracts';
import { Accounts, inDays, pick } from '@fairlead/testing';
import { fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, page, sea, stored } from './set-up';
import { choose, inDialog } from './steps';

const { create, update, issue, send: mail, accept, decline } = customerQuotes;

journey(
  'a quote pencils in a boat, is mailed, declined, revised and accepted',
  [create, mail, decline, update, issue, accept],
  async () => {
    const [customer, tug] = [
      await new Accounts(admin).customer(),
      await sea.soundVessel([], { code: 'PENCIL', name: 'Tug Pencil' }),
    ];
    await page.goto(pages.customerQuote('new'));
    await pick(page, 'Customer', customer.name);
    await pick(page, 'Pencil in', tug.name);
    await fill(page, {
      Title: 'Buoy laying',
      'First day': inDays(4),
      'Last day': inDays(6),
      Expected: '3',
      Price: '5000',
    });
    const quote = await send(page, 'Save quote');
    expect(quote).toMatchObject({ net: '15000.00', pencilled: [{ id: tug.assetId }] });

    await page.goto(`${pages.jobs}/timeline`);
    await page.getByRole('link', { name: /Buoy laying.*Pencilled in/ }).click();
    await inDialog('Mail', { To: 'buoys@example.com' }, 'Send');
    await inDialog('Declined', { 'Reason (optional)': 'Too dear' });
    await follow(page, 'Revise');
    await fill(page, { Price: '4500' });
    await send(page, 'Save quote');
    await send(page, 'Issue without mail');
    await sees(page, 'Earlier revisions');

    await press(page, 'Accepted');
    await fill(page, { 'Their order number (optional)': 'PO 9' });
    const { contractId, jobId, revision } = await sendDialog(page, 'Make contract and job');
    expect(revision).toBe(2);
    expect(await stored(contracts, { id: contractId })).toMatchObject({
      customerReference: 'PO 9',
      rates: [{ price: '4500.00' }],
    });
    expect(await stored(jobs, { id: jobId })).toMatchObject({
      startsOn: inDays(4),
      bookings: [{ assetId: tug.assetId }],
    });
  },
);

journey('a quote is priced by a tariff, and says which ship is too large', [create], async () => {
  const customer = await new Accounts(admin).customer();
  const bands = [{ upTo: '20000', first: '420', further: '210' }];
  const tariff = await admin.call(tariffs.create, {
    code: 'ASKED',
    name: 'Asked port',
    firstMinutes: 60,
    furtherMinutes: 30,
    bands,
  });
  await page.goto(pages.customerQuote('new'));
  await pick(page, 'Customer', customer.name);
  await choose('Priced by', 'tariff');
  await pick(page, 'Tariff', tariff.name);
  await fill(page, {
    Title: 'Berthing',
    Ship: 'Nordlys',
    'Gross tonnage': '30000',
    From: 'Roads',
    When: `${inDays(2)}T10:00`,
    Minutes: '61',
  });
  await press(page, 'Save quote');
  await sees(page, 'goes up to 20,000 GT');
  await fill(page, { 'Gross tonnage': '9000' });
  expect(await send(page, 'Save quote')).toMatchObject({ net: '630.00' });
  await sees(page, 'further 1 × 30 min');
  await admin.call(tariffs.deactivate, { id: tariff.id });
});
