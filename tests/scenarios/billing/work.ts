import { setTimeout as delay } from 'node:timers/promises';
import { financialReports, invoices, jobLogs, vendorBills } from '@fairlead/contracts';
import { Mailbox, textOfPdf } from '@fairlead/testing';
import { charters, dayRates } from './charters';

export function workStories(office) {
  const { jobAt, logged } = charters(office);
  const bill = ({ contractId }, choice = {}) => office.accountant.call(invoices.fromWork, { contractId, ...choice });
  const netsOf = ({ lines }) => lines.map(({ net }) => net);

  test('approved logs use the allowance in date order, from one invoice to the next, and are mailed with theirs', async () => {
    const { accountant, given } = office;
    const job = await jobAt([
      ...dayRates,
      { kind: 'allowance', hours: '7' },
      { kind: 'lump-sum', name: 'Mobilisation', price: '5000' },
    ]);
    for (const date of ['2024-05-03', '2024-05-01', '2024-05-02']) await logged(job, date);
    await logged(job, '2024-05-04', { approved: false });

    expect(netsOf(await bill(job, { through: '2024-05-01' }))).toEqual(['5000.00', '11250.00']);
    expect(await accountant.call(invoices.unbilled, { id: job.contractId })).toMatchObject({ net: '20000.00' });
    const second = await bill(job);
    expect(netsOf(second)).toEqual(['10750.00', '9250.00']);

    const { number } = await accountant.call(invoices.issue, { id: second.id });
    expect((await accountant.call(invoices.send, { id: second.id })).sent).toMatchObject({ state: 'not-sent' });
    const actions = (await given.product.eventsOf('billing')).flatMap(({ record, action }) =>
      record.id === second.id ? action : [],
    );
    expect(actions.at(-1)).toBe('had-no-mail-server');
    const { attachments } = await Mailbox.of(given.product).awaited(job.email);
    expect(attachments.map(({ filename }) => filename)).toEqual([`${number}.pdf`, `${number} logs.pdf`]);
    expect((await textOfPdf(attachments[1].content)).match(/\d May 2024/g)).toEqual(
      expect.arrayContaining(['2 May 2024', '3 May 2024']),
    );
    const { items } = await accountant.call(financialReports.revenue, { by: 'vessel', q: job.assetName });
    expect(items).toMatchObject([{ recordId: job.assetId, revenue: '20000.00' }]);
  });

  test('a log is billed once, even by two people at once, and voiding frees it', async () => {
    const { accountant, given } = office;
    const job = await jobAt(dayRates);
    const { id } = await logged(job, '2024-05-01');
    const { contractId } = job;

    const tries = await Promise.allSettled(
      [accountant, given.admin].map((biller) => biller.call(invoices.fromWork, { contractId })),
    );
    expect(tries.map(({ value, reason }) => value?.net ?? reason.code).sort()).toEqual(['9250.00', 'nothing-to-bill']);
    const invoice = tries.find(({ value }) => value).value;
    const typed = [{ description: 'Agency fee', quantity: '1', unitPrice: '100' }];
    expect(netsOf(await accountant.call(invoices.update, { id: invoice.id, lines: typed }))).toEqual([
      '9250.00',
      '100.00',
    ]);
    await accountant.call(invoices.issue, { id: invoice.id });
    expect(await accountant.call(jobLogs.get, { id })).toMatchObject({ status: 'invoiced' });

    await accountant.call(invoices.void, { id: invoice.id });
    expect(await accountant.call(jobLogs.get, { id })).toMatchObject({ status: 'approved' });
    expect(await bill(job)).toMatchObject({ net: '9250.00' });
  });

  test('repeats of one request, at once and a moment apart, all get the first invoice', async () => {
    const job = await jobAt(dayRates);
    await logged(job, '2024-05-01');
    const answers = await Promise.all(
      [0, 0, 0, 10, 25, 50].map(async (afterMs) => {
        await delay(afterMs);
        return office.accountant.call(invoices.fromWork, { contractId: job.contractId }, `bill ${job.id}`);
      }),
    );
    expect(answers).toEqual(answers.map(() => answers[0]));
    expect(await office.accountant.all(invoices.list, { contractId: job.contractId })).toMatchObject([
      { net: '9250.00' },
    ]);
  });

  test('of billing a log and reopening it at once, exactly one wins', async () => {
    const job = await jobAt(dayRates);
    for (const day of [1, 2, 3, 4]) {
      const { id } = await logged(job, `2024-05-0${day}`);
      const tries = await Promise.allSettled([bill(job), office.accountant.call(jobLogs.reopen, { id })]);
      expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      expect((await office.accountant.call(jobLogs.get, { id })).status).toBe(tries[0].value ? 'invoiced' : 'draft');
    }
  });

  test("a job's port dues are recharged with a mark-up, once, and only when chosen", async () => {
    const { accountant, given } = office;
    const job = await jobAt([], { markupRate: '10' });
    const lines = [{ description: 'Port dues', quantity: '1', unitPrice: '800', taxRate: '21' }];
    const dues = await accountant.call(vendorBills.create, {
      vendorId: (await given.vendor()).id,
      vendorNumber: '9',
      jobId: job.id,
      lines,
    });
    const costs = async () => (await accountant.call(invoices.unbilled, { id: job.contractId })).costs;
    expect(await costs()).toEqual([]);

    await given.admin.call(vendorBills.approve, { id: dues.id });
    const costIds = (await costs()).map(({ id }) => id);
    await expect(bill(job)).rejects.toMatchObject({ code: 'nothing-to-bill' });
    expect(await bill(job, { costIds })).toMatchObject({ net: '880.00', jobId: job.id });
    await expect(bill(job, { costIds })).rejects.toMatchObject({ code: 'unknown-cost' });
  });
}
