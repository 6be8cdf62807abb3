import {
  assets,
  bankStatements,
  bankTransactions,
  contracts,
  invoices,
  jobs,
  monthEnds,
  pages,
  periodLock,
  statements,
} from '@fairlead/contracts';
import { charters, dayRates } from '../billing/charters';
import type { Controller } from './controller';

export function monthEndStories(office: Controller) {
  const close = (month) => office.accountant.call(monthEnds.get, { month });
  const run = (step, month, more = {}) => office.accountant.call(monthEnds[step], { month, ...more });

  test('120,000 with 12,000 left after 10 years is 900 a month, once, and its disposal posts the gain', async () => {
    const worth = { purchasedOn: '2022-12-31', purchaseCost: '120000', residualValue: '12000', usefulLifeYears: '10' };
    const { id } = await office.admin.call(assets.create, { code: 'WORN', name: 'Workboat', kind: 'vessel', ...worth });
    const [charged, disposed] = [await office.account('6700'), await office.account('7200')];
    expect((await close('2023-01')).depreciation).toMatchObject({ state: 'due', amount: '-900.00' });

    await Promise.all([run('depreciate', '2023-01'), run('depreciate', '2023-01')]);
    expect((await close('2023-04')).skippedMonths).toEqual(['2023-02', '2023-03']);
    await run('depreciate', '2023-02');
    expect((await close('2023-03')).skippedMonths).toEqual([]);
    expect(await office.admin.all(statements.generalLedger, { accountId: charged, vesselAssetId: id })).toMatchObject([
      { date: '2023-01-31', debit: '900.00', documentPage: pages.asset(id) },
      { date: '2023-02-28', debit: '900.00' },
    ]);

    await office.admin.call(assets.update, { id, residualValue: '0' });
    expect((await close('2023-02')).depreciation).toMatchObject({ state: 'outdated', amount: '-1000.00' });
    await office.admin.call(assets.update, { id, residualValue: '12000' });
    expect((await close('2023-02')).depreciation.state).toBe('done');

    await office.admin.call(assets.retire, { id, date: '2023-03-15', reason: 'Sold' });
    await run('depreciate', '2023-03');
    expect(await office.moved(disposed)).toBe('118200.00');
    await run('depreciate', '2023-03', { proceeds: [{ assetId: id, amount: '125000' }] });
    expect((await close('2023-03')).disposals).toMatchObject([{ bookValue: '118200.00', gain: '6800.00' }]);
    expect([await office.moved(disposed), await office.moved(await office.account('1790'))]).toEqual([
      '-6800.00',
      '0.00',
    ]);
    expect(await close('2023-06')).toMatchObject({ depreciation: { state: 'nothing' }, skippedMonths: [] });
  });

  test("open foreign balances are revalued at the month's end, and that is turned back the next day", async () => {
    await office.foreign('CHF', { '2023-08-01': '1.10', '2023-08-31': '1.15' });
    const [bank, unrealised] = [await office.bank({ currency: 'CHF' }), await office.account('7010')];
    const invoice = await office.sales.issues('1000', { currency: 'CHF', date: '2023-08-10' });
    await office.dues('200', { currency: 'CHF', date: '2023-08-10' });
    expect(await run('revalue', '2023-08')).toMatchObject({ amount: '40.00', count: 2 });
    await run('revalue', '2023-08');
    expect([
      await office.moved(unrealised, { to: '2023-08-31' }),
      await office.moved(unrealised, { to: '2023-09-01' }),
    ]).toEqual(['-40.00', '0.00']);

    // A payment that is entered late moves the balance to the bank, at a rate of its own.
    await office.sales.receives(invoice, '400', { date: '2023-08-20', exchangeRate: '1.12', bankAccountId: bank.id });
    expect((await close('2023-08')).revaluation).toMatchObject({ state: 'outdated', amount: '32.00' });
    await run('revalue', '2023-08');
    expect([
      await office.moved(unrealised, { to: '2023-08-31' }),
      await office.moved(bank.accountId, { to: '2023-08-31' }),
    ]).toEqual(['-32.00', '460.00']);
    expect(await office.admin.call(bankStatements.reconciliation, { id: bank.id, asOf: '2023-08-31' })).toMatchObject({
      books: '400.00',
      notAtBankCount: 1,
    });
  });

  test('approved work is accrued whether it is invoiced later or not at all, and a locked month takes no run', async () => {
    const { jobAt, logged } = charters({ given: office.given, accounts: office.sales });
    const job = await jobAt(dayRates);
    await logged(job, '2024-05-02');
    await logged(job, '2024-05-03', { approved: false });
    expect(await close('2024-05')).toMatchObject({ unbilledLogs: 1, accrual: { state: 'due', amount: '9250.00' } });

    await run('accrue', '2024-05');
    const earned = async (to) =>
      (await office.admin.call(statements.profitAndLoss, { to, jobId: job.id })).totals.income;
    expect([await earned('2024-05-31'), await earned('2024-06-01')]).toEqual(['9250.00', '0.00']);
    const { id } = await office.accountant.call(invoices.fromWork, { contractId: job.contractId });
    await office.accountant.call(invoices.issue, { id, date: '2024-06-06' });
    expect(await close('2024-05')).toMatchObject({ unbilledLogs: 0, accrual: { state: 'done' } });
    expect(await earned('2024-06-30')).toBe('9250.00');

    await office.admin.call(periodLock.lock, { through: '2024-05-31' });
    await expect(run('accrue', '2024-05')).rejects.toMatchObject({ code: 'period-locked' });
    const [bank, accountId] = [await office.bank(), await office.newAccount()];
    const [late] = await office.shows(bank, ['2024-05-30', '-9.00', 'Bank', 'Fee']);
    await office.accountant.call(bankTransactions.match, { id: late.id, accountId });
    expect(await office.admin.all(statements.generalLedger, { accountId })).toMatchObject([{ date: '2024-06-01' }]);
    expect(await office.admin.call(bankStatements.reconciliation, { id: bank.id, asOf: '2024-05-31' })).toMatchObject({
      books: '0.00',
      notInBooks: '-9.00',
      notAtBank: '0.00',
    });
  });

  test("hire and recurring charges are accrued to the month's end, also once an invoice runs past it", async () => {
    const days = { startsOn: '2024-07-22', endsOn: '2024-08-21' };
    const rates = [
      { kind: 'hire', per: 'day', price: '100' },
      { kind: 'lump-sum', name: 'Delivery', price: '50' },
      { kind: 'recurring', name: 'Management fee', per: 'month', price: '3100', inArrears: true },
    ];
    const { id: customerId } = await office.sales.customer();
    const { id: contractId } = await office.admin.call(contracts.create, { customerId, title: 'Hire', ...days, rates });
    const { jobOn } = charters({ given: office.given, accounts: office.sales });
    const job = await jobOn(contractId, { basis: 'hire' }, days);
    const hire = { id: job.id, bookingId: job.bookings[0].id };
    await office.admin.call(jobs.onHire, { ...hire, date: days.startsOn });
    await office.admin.call(jobs.offHire, { ...hire, date: days.endsOn });

    // Ten days of hire, the lump sum, and 10 of the fee's 31 days.
    expect(await run('accrue', '2024-07')).toMatchObject({ amount: '2050.00' });
    const { id } = await office.accountant.call(invoices.fromWork, { contractId });
    await office.accountant.call(invoices.issue, { id, date: '2024-08-25' });
    expect((await close('2024-07')).accrual).toMatchObject({ state: 'done', amount: '2050.00' });
    expect((await close('2024-08')).accrual).toMatchObject({ state: 'due', amount: '3100.00' });
  });
}
