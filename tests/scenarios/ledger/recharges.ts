import { financialReports, fleetReports, invoices, jobs } from '@fairlead/contracts';
import { added } from '../reports/reading';
import type { Bookkeeper } from './bookkeeper';

export function rechargeStories(office: Bookkeeper) {
  test('a recharged bill that is voided and entered again is recharged once, whatever was mistyped', async () => {
    const charter = await office.charter();
    const { jobId } = charter;
    const first = await office.dues('500', { jobId, vendorNumber: 'PD-1' });
    expect((await office.recharges(charter)).net).toBe('550.00');

    await office.voids(first);
    expect(await office.offered(charter)).toEqual(['-550.00']);
    const second = await office.dues('500', { jobId, vendorNumber: 'PD-1' });
    expect(await office.offered(charter)).toEqual([]);
    await office.voids(second);
    const third = await office.dues('500', { jobId, vendorId: (await office.given.vendor()).id });
    expect(await office.offered(charter)).toEqual([]);

    await office.voids(third);
    await office.dues('600', { jobId, vendorId: third.vendorId });
    expect(await office.offered(charter)).toEqual(['110.00']);
    expect((await office.recharges(charter)).lines).toMatchObject([
      { description: expect.stringContaining('beyond what was recharged') },
    ]);
    expect(await office.offered(charter)).toEqual([]);
  });

  test("another bill of a void one's vendor is a cost of its own, and never goes without the deduction", async () => {
    const { admin } = office;
    const charter = await office.charter();
    const { jobId, contractId } = charter;
    const dues = await office.dues('1000', { jobId });
    const invoice = await office.recharges(charter);
    await office.voids(dues);
    await office.enters([{ description: 'Fresh water', quantity: '1', unitPrice: '300' }], { jobId });
    expect((await office.offered(charter)).sort()).toEqual(['-1100.00', '330.00']);

    const { costs } = await admin.call(invoices.unbilled, { id: contractId });
    expect(costs.find(({ net }) => net < 0).description).toContain(invoice.number);
    const costIds = [costs.find(({ net }) => net > 0).id];
    await expect(admin.call(invoices.fromWork, { contractId, costIds })).rejects.toMatchObject({
      code: 'only-deductions',
    });

    await admin.call(invoices.credit, {
      id: invoice.id,
      reason: 'Void',
      lines: [{ lineId: invoice.lines[0].id, amount: '1100' }],
    });
    await office.dues('1000', { jobId, vendorNumber: dues.vendorNumber });
    expect((await office.offered(charter)).sort()).toEqual(['1100.00', '330.00']);
  });

  test('a replacement that was entered before the void is not recharged beside it', async () => {
    const { admin } = office;
    const charter = await office.charter();
    const { jobId, contractId } = charter;
    const first = await office.dues('1000', { jobId });
    await office.recharges(charter);
    await office.dues('1200', { jobId });
    await office.voids(first);

    const costIds = [(await admin.call(invoices.unbilled, { id: contractId })).costs.find(({ net }) => net > 0).id];
    expect(await admin.call(invoices.fromWork, { contractId, markupRate: '10', costIds })).toMatchObject({
      net: '220.00',
    });
  });

  test('a cost that falls is given back once: on the next invoice, or by a credit note', async () => {
    const charter = await office.charter();
    const { jobId } = charter;
    const bill = await office.dues('1000', { jobId });
    const invoice = await office.recharges(charter);
    await office.credits(bill, { amount: '200' });
    await office.dues('300', { jobId });
    expect((await office.recharges(charter)).lines.map(({ net }) => net).sort()).toEqual(['-220.00', '330.00']);

    await office.credits(bill, { amount: '100' });
    expect(await office.offered(charter)).toEqual(['-110.00']);
    const lines = [{ lineId: invoice.lines[0].id, amount: '110' }];
    await office.admin.call(invoices.credit, { id: invoice.id, reason: 'The port gave some back', lines });
    expect(await office.offered(charter)).toEqual([]);
  });

  test("a job's unbilled costs follow it to its first contract, and on to another", async () => {
    const { admin } = office;
    const [first, second] = [await office.contract(), await office.contract()];
    const { jobId } = await office.charter({ contractId: first.id });
    await admin.call(jobs.update, { id: jobId, contractId: null });
    const [onFirst, onSecond] = [{ contractId: first.id }, { contractId: second.id }];
    const early = await office.dues('100', { jobId });
    await admin.call(jobs.update, { id: jobId, ...onFirst });
    expect((await office.recharges(onFirst)).net).toBe('110.00');

    await office.dues('70', { jobId, vendorId: (await office.given.vendor()).id });
    await admin.call(jobs.update, { id: jobId, ...onSecond, customerId: second.customerId });
    expect([await office.offered(onFirst), await office.offered(onSecond)]).toEqual([[], ['77.00']]);
    await office.credits(early, { amount: '10' });
    expect([await office.offered(onFirst), await office.offered(onSecond)]).toEqual([['-11.00'], ['77.00']]);
    await office.credits(early);
    await office.dues('150', { jobId });
    expect([await office.offered(onFirst), await office.offered(onSecond)]).toEqual([['55.00'], ['77.00']]);
  });

  test('what was invoiced before a job moved stays with its customer, with the cost that it recharged', async () => {
    const { admin } = office;
    const [first, second] = [await office.contract(), await office.contract()];
    const { jobId } = await office.charter({ contractId: first.id });
    await office.dues('100', { jobId });
    const invoice = await office.recharges({ contractId: first.id });
    await office.dues('70', { jobId });
    const costIds = (await admin.call(invoices.unbilled, { id: first.id })).costs.map(({ id }) => id);
    const draft = await admin.call(invoices.fromWork, { contractId: first.id, costIds });
    await admin.call(jobs.update, { id: jobId, contractId: second.id, customerId: second.customerId });
    expect(await admin.call(invoices.changes, draft)).toMatchObject({ nothingLeft: true });
    await expect(admin.call(invoices.issue, { id: draft.id })).rejects.toMatchObject({
      message: expect.stringContaining('void it'),
    });
    await admin.call(invoices.void, { id: draft.id });

    const marginOn = async ({ customerId }) => (await admin.call(fleetReports.jobMargin, { customerId })).totals;
    expect(await marginOn(first)).toMatchObject({ jobs: 1, revenue: '110.00', margin: '10.00' });
    expect(await marginOn(second)).toMatchObject({ jobs: 1, revenue: '0.00', margin: '-70.00' });
    expect(await office.costOf({ contractId: first.id })).toBe('100.00');
    expect(await office.marginOf({ jobId })).toMatchObject({ revenue: '110.00', margin: '-60.00' });
    expect((await admin.call(financialReports.revenue, { jobId, by: 'invoice' })).items).toMatchObject([
      { id: invoice.id, revenue: '110.00' },
    ]);
  });

  test('no cost is out of reach, however many there are, and what is left is said', async () => {
    const { admin, given } = office;
    const charter = await office.charter();
    const { id } = await office.dues('1', { jobId: charter.jobId });
    await given.product.sql(
      `INSERT INTO billing.postings (entry_id, date, kind, internal, document_id, document_number, document_key,
         account, amount, job_id, cost_kind, cost_id, description)
       SELECT copy.id, date, kind, internal, copy.id, document_number, document_key,
         CASE WHEN cost_kind IS NULL THEN 'bank' ELSE account END, amount, job_id, cost_kind, copy.id, description
       FROM billing.postings, (SELECT CAST(md5(n::text) AS uuid) AS id FROM generate_series(1, 1004) AS n) AS copy WHERE entry_id = $1`,
      [id],
    );

    const margin = await office.marginOf(charter);
    expect(margin).toMatchObject({ services: '1005.00', costCount: 1005 });
    const next = await (await admin.fetch(margin.moreCosts)).json();
    expect(new Set([...margin.costs, ...next.items].map((row) => row.id)).size).toBe(400);

    const { costs, gaps } = await admin.call(invoices.unbilled, { id: charter.contractId });
    expect([added(costs, 'net'), gaps]).toEqual(['1000.00', [expect.stringMatching(/^5 later costs/)]]);
    await admin.call(invoices.fromWork, {
      contractId: charter.contractId,
      costIds: costs.slice(0, 5).map((cost) => cost.id),
    });
    const rest = await admin.call(invoices.unbilled, { id: charter.contractId });
    expect([added(rest.costs, 'net'), rest.gaps]).toEqual(['1000.00', []]);
  });
}
