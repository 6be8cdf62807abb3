import {
  assets,
  customFields,
  invoices,
  jobLogs,
  savedViews,
  vendorImport,
  vendors,
  workOrders,
} from '@fairlead/contracts';
import { Accounts, inDays, Mailbox } from '@fairlead/testing';
import { fill, press, sees, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, browsers, given, page, sea, shop, stored } from './set-up';
import { choose, pickIn, tick } from './steps';

const VENDORS = '/dashboard/vendors';
const dialog = () => page.getByRole('dialog');
const named = (heading) => dialog().getByRole('list', { name: heading }).getByRole('listitem').allTextContents();

async function selectAll(count) {
  await press(page, `Select all ${count} that match`);
  await sees(page, `${count} selected`);
}

async function openAndSelectAll(address, count) {
  await page.goto(address);
  await press(page, 'Select');
  await selectAll(count);
}

async function someVendors(prefix, count) {
  const made = [];
  for (let at = 1; at <= count; at++)
    made.push(await admin.call(vendors.create, { code: `${prefix}-${at}`, name: prefix }));
  return made;
}

journey('a view is saved, and 30 logs are approved at once', [savedViews.create, jobLogs.approve], async () => {
  const { assetId } = await sea.soundVessel([], { code: 'BULK', name: 'Tug Bulk' });
  const logs = [];
  for (let back = 33; back > 1; back--) {
    const log = { assetId, date: inDays(-back), activities: [{ to: '24:00', activity: 'idle' }] };
    logs.push(await admin.call(jobLogs.submit, await admin.call(jobLogs.create, log)));
  }
  await page.goto('/dashboard/job-logs');
  await sees(page, 'Tug Bulk');
  expect(await page.getByRole('checkbox').count()).toBe(0);
  await press(page, 'Filters');
  await choose('Status', 'Submitted', dialog());
  await pickIn(dialog(), 'Asset', 'Tug Bulk');
  await press(page, 'Apply');
  await press(page, 'Views');
  await fill(page, { Name: 'Bulk, to approve' });
  expect((await sendDialog(page, 'Save view')).filters).toEqual({ status: 'submitted', assetId });

  await press(page, 'Select');
  await selectAll(32);
  // A colleague takes one back, and corrects another and submits it again.
  const [withdrawn, corrected] = logs;
  await admin.call(jobLogs.withdraw, withdrawn);
  await admin.call(jobLogs.withdraw, corrected);
  await admin.call(jobLogs.update, { id: corrected.id, remarks: 'Divers down' });
  await admin.call(jobLogs.submit, { id: corrected.id });

  await press(page, 'Approve');
  await page.getByRole('button', { name: 'Approve 32' }).dblclick();
  await page.getByText('30 of 32 approved.').waitFor({ timeout: 60_000 });
  expect(await named('Refused')).toEqual(
    Array(2).fill(expect.stringMatching(/^Tug Bulk, \d+ \w+ \d{4}It was changed/)),
  );
  const statuses = (await admin.all(jobLogs.list, { assetId, sort: 'date' })).map(({ status }) => status);
  expect(statuses).toEqual(['draft', 'submitted', ...Array(30).fill('approved')]);

  await press(page, 'Done');
  await sees(page, '0 selected');
  await sees(page, 'Select all 1 that match');
});

journey(
  'invoices are issued in order and mailed once, though the link is lost',
  [invoices.issue, invoices.send],
  async () => {
    const accounts = new Accounts(admin);
    const mailed = await accounts.customer({ name: 'Bulkmail Offshore', email: 'bulk@example.com' });
    const unmailed = await accounts.customer({ name: 'Bulkmail Dredging', email: null });
    const drafts = [];
    for (const { id } of [mailed, mailed, unmailed]) drafts.push(await accounts.drafts('100', { customerId: id }));
    await openAndSelectAll('/dashboard/billing/invoices?q=Bulkmail', 3);

    // The second one's mail is taken by the server, and its answer never comes.
    const lost = `**/invoices/${drafts[1].id}/send`;
    await page.route(lost, (route) => route.fetch().then(() => route.abort()));
    await press(page, 'Issue and mail');
    await press(page, 'Issue and mail 3');
    await sees(page, '0 of 3 issued and mailed.');
    expect(await named('No answer')).toEqual([expect.stringContaining('It may or may not have been mailed.')]);
    expect(await named('Not tried')).toEqual([expect.stringContaining('Draft to Bulkmail Dredging')]);

    expect(browsers.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('ERR_FAILED')));
    await page.unroute(lost);
    await press(page, 'Go on with 2');
    await sees(page, 'Done in part: 3');
    // This product has no mail server, and writes its mail to a folder.
    expect(await named('Done in part')).toEqual([
      ...Array(2).fill(expect.stringContaining('It was issued, but not mailed. No mail server is set up.')),
      expect.stringMatching(/Dredging.*It was issued, but not mailed\..*address/),
    ]);

    const issued = await Promise.all(drafts.map((draft) => stored(invoices, draft)));
    const numbers = issued.map(({ number }) => number);
    expect(issued.map(({ status }) => status)).toEqual(['issued', 'issued', 'issued']);
    expect(numbers).toEqual(numbers.toSorted());
    const mailbox = Mailbox.of(given.product);
    await mailbox.awaited('bulk@example.com', /./, 2);
    expect(await mailbox.sentTo('bulk@example.com')).toHaveLength(2);
  },
);

journey(
  'work is assigned and rescheduled, and critical work waits for a second person',
  [workOrders.update],
  async () => {
    const fitter = await given.member('maintainer');
    const orders = [];
    for (const criticality of ['normal', 'critical']) {
      const { id: assetId } = await shop.asset({ criticality });
      orders.push(await admin.call(workOrders.create, { assetId, title: `Bulkwork ${criticality}`, dueOn: inDays(3) }));
    }
    const { name } = (await admin.all(assets.people, {})).find(({ id }) => id === fitter.id);
    await openAndSelectAll('/dashboard/assets/work-orders?q=Bulkwork', 2);
    await press(page, 'Assign');
    await pickIn(dialog(), 'Assigned to', name);
    await press(page, 'Assign 2');
    await sees(page, '2 of 2 assigned.');
    await press(page, 'Done');

    await selectAll(2);
    await press(page, 'Reschedule');
    await fill(dialog(), { 'Due on': inDays(9), Reason: 'Parts are late' });
    await press(page, 'Reschedule 2');
    await sees(page, '1 of 2 rescheduled.');
    expect(await named('Done in part')).toEqual([expect.stringMatching(/Bulkwork critical.*waits for someone else/)]);
    expect(await Promise.all(orders.map((order) => stored(workOrders, order)))).toMatchObject([
      { assignee: { id: fitter.id }, dueOn: inDays(9) },
      { assignee: { id: fitter.id }, dueOn: inDays(3) },
    ]);
  },
);

journey('vendors are ticked by keyboard, changed and deactivated', [vendors.update, vendors.deactivate], async () => {
  const made = await someVendors('TICKED', 4);
  const all = () => Promise.all(made.map((vendor) => stored(vendors, vendor)));
  const box = (at) => page.getByRole('checkbox', { name: `Select TICKED-${at} TICKED` });
  await page.goto(`${VENDORS}?q=TICKED`);
  await press(page, 'Select');
  await box(1).press('Space');
  await box(3).click({ modifiers: ['Shift'] });
  await press(page, 'Change a field');
  await press(page, 'Change 3');
  await sees(dialog(), 'Required');
  await fill(dialog(), { 'Payment terms in days': '45' });
  await page.keyboard.press('Enter');
  await sees(page, '3 of 3 changed.');
  expect((await all()).map(({ paymentTermsDays }) => paymentTermsDays)).toEqual([45, 45, 45, null]);
  await press(page, 'Done');

  await selectAll(4);
  await box(1).uncheck();
  await press(page, 'Change a field');
  await tick('Empty this field instead');
  await press(page, 'Change 3');
  await sees(page, '3 of 3 changed.');
  await press(page, 'Done');

  await selectAll(4);
  await page.getByRole('searchbox').fill('TICKED-4');
  await sees(page, '0 selected');
  await selectAll(1);
  await press(page, 'Deactivate');
  await press(page, 'Deactivate 1');
  await sees(page, '1 of 1 deactivated.');
  expect((await all()).map(({ paymentTermsDays, active }) => [paymentTermsDays, active])).toEqual([
    [45, true],
    [null, true],
    [null, true],
    [null, false],
  ]);
});

journey('a custom field is set on several rows, shown as a column and filtered by', [vendors.update], async () => {
  const field = await admin.call(customFields.create, { recordType: 'vendor', label: 'Score', type: 'number' });
  const [first] = await someVendors('SCORED', 3);
  await openAndSelectAll(`${VENDORS}?q=SCORED`, 3);
  await page.getByRole('checkbox', { name: 'Select SCORED-3' }).uncheck();
  await press(page, 'Change a field');
  await choose('Field', 'Score');
  await fill(dialog(), { Score: 'high' });
  await press(page, 'Change 2');
  await sees(dialog(), 'Enter a number');
  await fill(dialog(), { Score: '7.5' });
  await press(page, 'Change 2');
  await sees(page, '2 of 2 changed.');
  await press(page, 'Done');
  expect((await stored(vendors, first)).custom).toEqual({ score: '7.5' });

  await press(page, 'Columns');
  await tick('Score', dialog());
  await press(page, 'Apply');
  await press(page, 'Filters');
  await fill(dialog(), { 'Score, from': '7' });
  await press(page, 'Apply');
  await sees(page, 'Select all 2 that match');
  expect(await page.getByRole('cell', { name: '7.5', exact: true }).count()).toBe(2);
  await press(page, 'Views');
  await fill(page, { Name: 'Scored' });
  expect(await sendDialog(page, 'Save view')).toMatchObject({
    filters: { q: 'SCORED', 'custom.score.from': '7' },
    columns: expect.arrayContaining(['custom.score']),
  });
  await admin.call(customFields.retire, { id: field.id });
});

test('more than 500 that match are refused, and none is selected', async () => {
  const rows = Array.from({ length: 501 }, (_, at) => `MANY-${at},Multitude`);
  await admin.import(vendorImport, ['Code,Name', ...rows].join('\n'));
  await page.goto(`${VENDORS}?q=Multitude`);
  await press(page, 'Select');
  await press(page, 'Select all 501 that match');
  await sees(page, 'You can act on 500 at a time.');
  await sees(page, '0 selected');
});
