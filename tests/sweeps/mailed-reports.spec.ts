import { complianceReports, purchaseOrders, purchasingReports, savedReports, users } from '@fairlead/contracts';
import { Company, eventually, Mailbox, Member } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { stockMoreThanPrints } from '../scenarios/reports/bulk-stock';

const monthly = { every: 'month', format: 'csv' };

let given: Company;

// Each story moves the clock, so each has a company of its own.
beforeEach(async () => {
  given = await Company.open({ apart: ['marine'] });
  await given.rule();
}, 120_000);
afterEach(() => given.close());

const signedInAgain = ({ email }) => Member.signIn(given.product.url, email);

/** Moves the clock on, and waits until the mailing has run at that time and its mails have left. */
async function mailingRunsAt(instant) {
  await given.product.setClock(instant);
  given.admin = await signedInAgain(given.admin);
  await given.product.hasRunSchedules('records', ['mail-reports'], instant);
  await eventually(async () => expect(await given.product.sql('TABLE records.mail_queue')).toEqual([]));
}

async function reportsMailedTo({ email }) {
  return (await Mailbox.of(given.product).sentTo(email)).filter(({ subject }) => subject.startsWith('Report'));
}

test("it is mailed once by two replicas, with last month's rows that its owner may see by then", async () => {
  await given.product.addReplica(['records']);
  await mailingRunsAt('2041-01-15T12:00:00Z');
  const [north, south] = [await given.division(), await given.division()];
  const orders = [];
  for (const { id } of [north, south]) orders.push(await given.submittedOrder(await given.place(id)));

  const [moved, leaver, demoted] = [
    await given.member('buyer'),
    await given.member('buyer'),
    await given.member('buyer'),
  ];
  const draft = { name: 'Monthly spend', report: 'spend', filters: { period: 'last-month' }, schedule: monthly };
  for (const owner of [moved, leaver, demoted]) {
    expect(await owner.call(savedReports.create, draft)).toMatchObject({ nextMailAt: '2041-02-01T06:00:00.000Z' });
  }
  await given.admin.call(users.update, { id: moved.id, divisionIds: [south.id] });
  await given.admin.call(users.update, { id: leaver.id, active: false });
  await given.admin.call(users.update, { id: demoted.id, roles: ['crewing'] });

  await mailingRunsAt('2041-02-01T05:55:00Z');
  expect(await reportsMailedTo(moved)).toEqual([]);
  await mailingRunsAt('2041-02-01T06:00:00Z');
  await mailingRunsAt('2041-02-01T06:05:00Z');

  const [mail, ...more] = await reportsMailedTo(moved);
  expect(more).toEqual([]);
  expect(mail.text).toMatch(/Spend: 1 Jan 2041 to 31 Jan 2041[^]*Spend: 100.00 USD/);
  expect(mail.link).toContain('/dashboard/reports/spend?period=last-month');
  expect(parse(Buffer.from(mail.attachments[0].content), { bom: true, columns: true })).toEqual([
    {
      Vendor: orders[1].vendorName,
      Orders: '1',
      Received: '0.00',
      Spend: '100.00',
      Booked: '0.00',
      'Still to come': '100.00',
    },
  ]);
  expect((await (await signedInAgain(moved)).call(savedReports.list, {})).items).toMatchObject([
    { nextMailAt: '2041-03-01T06:00:00.000Z', lastMailedAt: expect.stringContaining('2041-02-01T06:00') },
  ]);

  expect([await reportsMailedTo(leaver), await reportsMailedTo(demoted)]).toEqual([[], []]);
  expect((await (await signedInAgain(demoted)).call(savedReports.list, {})).items).toMatchObject([
    { schedule: null, nextMailAt: null, stoppedFor: expect.stringContaining('See purchase orders') },
  ]);
});

test('while a part is away no total is given, and the mail waits without holding up the others', async () => {
  await mailingRunsAt('2041-02-01T12:00:00Z');
  await stockMoreThanPrints(given);
  const accountant = await given.member('accountant');
  const save = (name, report, schedule, filters) =>
    accountant.call(savedReports.create, { name, report, schedule, filters });
  await save('Fleet', 'insurance-and-certificates', { every: 'day' });
  await save('Bulk', 'stock-valuation', { every: 'day', format: 'pdf' }, { by: 'item' });
  expect(await save('Late', 'open-orders', { every: 'week' })).toMatchObject({
    nextMailAt: '2041-02-04T06:00:00.000Z',
  });

  await given.product.processOf('marine').stop('SIGKILL');
  await expect(accountant.call(complianceReports.cover, {})).rejects.toMatchObject({
    ...{ status: 503, code: 'part-away', detail: expect.stringMatching(/certificates .* the marine service/) },
  });
  const { total } = await accountant.call(purchaseOrders.list, { receivable: true });
  expect((await accountant.call(purchasingReports.openOrders, {})).total).toBe(total);

  // Three days' mails were missed, and one of each goes.
  await mailingRunsAt('2041-02-04T09:00:00Z');
  expect(await reportsMailedTo(accountant)).toMatchObject([
    { subject: 'Report: Bulk', text: expect.stringContaining('No file is attached. A PDF holds'), attachments: [] },
    { subject: 'Report: Late', attachments: [{ filename: 'open-orders.xlsx' }] },
  ]);

  await given.product.addReplica(['marine']);
  await mailingRunsAt('2041-02-04T09:05:00Z');
  expect((await reportsMailedTo(accountant)).slice(2)).toMatchObject([
    { subject: 'Report: Fleet', attachments: [{ filename: 'insurance-and-certificates.xlsx' }] },
  ]);
});
