import {
  assets,
  bankStatements,
  bankTransactions,
  cashForecast,
  contracts,
  jobs,
  payments,
  vendorBills,
} from '@fairlead/contracts';
import { decimal, sum } from '@fairlead/money';
import type { Controller } from './controller';

const [ISSUED, PAID] = ['2024-06-03', '2024-06-10'];

export function matchingStories(office: Controller) {
  const confirm = ({ id, suggestion }) => office.accountant.call(bankTransactions.match, { id, ...suggestion.match });
  const balanceOf = async (invoice) => (await office.sales.reads(invoice)).balance;
  const reconciled = (bank, asOf?) => office.admin.call(bankStatements.reconciliation, { id: bank.id, asOf });

  test('sure lines are confirmed at once, and the others by hand: several invoices, a part, charges, a bill', async () => {
    const [bank, { id: customerId }] = [
      await office.bank(),
      await office.sales.customer({ name: 'Nordvind Offshore A/S' }),
    ];
    const issued = [];
    for (const price of ['1000', '250', '4000', '2000', '333'])
      issued.push(await office.sales.issues(price, { customerId, date: ISSUED }));
    const [first, second, third, fourth, fifth] = issued;
    const bill = await office.dues('77', { vendorNumber: 'PD/2024/9', date: ISSUED });
    const lines = await office.shows(
      bank,
      [PAID, '1250.00', 'X', `${first.number} and ${second.number.replaceAll('-', ' ')}`],
      [PAID, '1500.00', 'X', third.number],
      [PAID, '1985.00', 'X', fourth.number],
      [PAID, '333.00', 'NORDVIND OFFSHORE', 'Thanks'],
      [PAID, '-77.00', 'Harbour', 'PD 2024 9'],
      [PAID, '12.34', 'Nobody', `${first.number}7`],
    );
    expect(lines.map(({ suggestion }) => suggestion?.sure)).toEqual([true, false, false, true, true, undefined]);

    expect(await office.accountant.call(bankTransactions.confirmSure, bank)).toMatchObject({ matched: 3, refused: [] });
    expect(await office.accountant.call(bankTransactions.confirmSure, bank)).toMatchObject({ matched: 0 });
    const charges = await office.moved(await office.account('7100'));
    await confirm(lines[1]);
    await confirm(lines[2]);
    await expect(confirm(lines[1])).rejects.toMatchObject({ status: 409 });
    expect(await Promise.all([first, second, third, fourth, fifth].map(balanceOf))).toEqual([
      '0.00',
      '0.00',
      '2500.00',
      '0.00',
      '0.00',
    ]);
    expect(await office.admin.call(vendorBills.get, bill)).toMatchObject({ status: 'paid' });
    expect(await office.moved(await office.account('7100'))).toBe(sum([charges, '15']).toFixed(2));
    expect(await reconciled(bank)).toMatchObject({
      books: '4991.00',
      notInBooks: '12.34',
      notInBooksCount: 1,
      notAtBank: '0.00',
    });

    await office.accountant.call(bankTransactions.unmatch, { id: lines[2].id });
    expect([await balanceOf(fourth), await office.moved(await office.account('7100'))]).toEqual(['2000.00', charges]);
    expect(await reconciled(bank, PAID)).toMatchObject({ books: '3006.00', notInBooks: '1997.34', notAtBankLines: [] });
  });

  test('a payment that was typed is matched and not posted again, and shows until the bank has it', async () => {
    const [bank, invoice] = [await office.bank(), await office.sales.issues('640', { date: ISSUED })];
    const payment = await office.sales.receives(invoice, '640', {
      date: ISSUED,
      bankAccountId: bank.id,
      reference: invoice.number,
    });
    expect(payment.bankAccountName).toBe(bank.name);
    expect(await reconciled(bank)).toMatchObject({ books: '640.00', notAtBankLines: [{ number: payment.number }] });

    const [line, twin] = await office.shows(
      bank,
      [PAID, '640.00', 'X', invoice.number],
      [PAID, '640.00', 'X', invoice.number],
    );
    expect([line.suggestion.match, twin.suggestion]).toEqual([{ documentIds: [payment.id] }, null]);
    await confirm(line);
    await expect(confirm({ ...line, id: twin.id })).rejects.toMatchObject({ code: 'not-open' });
    await office.accountant.call(bankTransactions.unmatch, { id: line.id });
    expect(await office.admin.call(payments.get, payment)).toMatchObject({ status: 'posted' });
  });

  test("a foreign invoice is paid at the bank's rate, and a transfer is one entry for both statements", async () => {
    await office.foreign('GBP', { '2024-01-01': '1.25' });
    const [main, savings, sterling] = [
      await office.bank(),
      await office.bank(),
      await office.bank({ currency: 'GBP' }),
    ];
    const invoice = await office.sales.issues('1000', { currency: 'GBP', date: ISSUED });
    await office.shows(savings, ['2024-06-11', '500.00', 'Us', 'Savings']);
    await office.shows(sterling, [PAID, '80.00', 'Us', 'Sterling']);
    const [paid, saved, changed] = await office.shows(
      main,
      [PAID, '1237.31', 'X', invoice.number],
      [PAID, '-500.00', 'Us', savings.number],
      [PAID, '-101.00', 'Us', sterling.number],
    );

    const { matchedTo } = await confirm(paid);
    expect(await office.admin.call(payments.get, matchedTo[0])).toMatchObject({
      amount: '1000.00',
      currency: 'GBP',
      exchangeDifference: '-12.69',
    });
    await confirm(saved);
    await confirm(changed);
    expect(await Promise.all([main, savings, sterling].map((bank) => reconciled(bank)))).toMatchObject([
      { books: '636.31', notInBooks: '0.00', notAtBank: '0.00' },
      { books: '500.00', notInBooks: '0.00', notInBooksCount: 0 },
      { books: '80.00', notInBooks: '0.00', notInBooksCount: 0 },
    ]);
    expect(await office.moved(sterling.accountId)).toBe('101.00');

    await office.accountant.call(bankTransactions.unmatch, { id: (await office.linesOf(savings))[0].id });
    expect([(await office.linesOf(main))[1].status, await office.moved(savings.accountId)]).toEqual([
      'unmatched',
      '0.00',
    ]);
  });

  test('a rule is remembered, and a line must be explained whole', async () => {
    const [bank, accountId, vessel] = [await office.bank(), await office.newAccount(), await office.vessel()];
    const [may, june] = await office.shows(
      bank,
      ['2024-05-02', '-45.10', 'SatLink BV', 'May'],
      ['2024-06-02', '-47.00', 'SATLINK', 'June'],
    );
    await expect(office.accountant.call(bankTransactions.match, { id: may.id })).rejects.toMatchObject({
      code: 'not-explained',
    });
    await office.accountant.call(bankTransactions.match, {
      id: may.id,
      accountId,
      assetId: vessel.id,
      rememberText: 'Satlink',
    });
    expect((await office.admin.call(bankTransactions.get, june)).suggestion).toMatchObject({
      sure: true,
      match: { accountId },
    });
    await office.accountant.call(bankTransactions.confirmSure, bank);
    expect(await office.moved(accountId, { vesselAssetId: vessel.id })).toBe('92.10');
  });

  test('a line that names an open invoice or bill is not sure to be anything else', async () => {
    const [bank, { id: customerId }] = [await office.bank(), await office.sales.customer({ name: 'Kittiwake Cables' })];
    const named = await office.sales.issues('2000', { customerId, date: ISSUED });
    await office.sales.issues('1000', { customerId, date: ISSUED });
    const bill = await office.dues('900', { vendorNumber: 'QD-5512', date: ISSUED });
    const [ruled] = await office.shows(
      bank,
      [ISSUED, '-10.00', 'Quaymaster', 'Water'],
      [PAID, '-450.00', 'Quaymaster', 'QD-5512 first half'],
      [PAID, '1000.00', 'Kittiwake Cables', named.number],
    );
    const accountId = await office.newAccount();
    await office.accountant.call(bankTransactions.match, { id: ruled.id, accountId, rememberText: 'Quaymaster' });

    expect((await office.linesOf(bank)).slice(1).map(({ suggestion }) => suggestion)).toMatchObject([
      { sure: false, match: { allocations: [{ billId: bill.id, amount: '450.00' }] } },
      { sure: false, match: { allocations: [{ invoiceId: named.id, amount: '1000.00' }] } },
    ]);
  });

  test("a sheet's minus may be brackets, or come last", async () => {
    const rows = ['(12.50)', '13.50-', '−14.50'].map((amount) => [PAID, amount, 'Bank', 'Fee']);
    const lines = await office.shows(await office.bank(), ...rows);
    expect(lines.map(({ amount }) => amount)).toEqual(['-12.50', '-13.50', '-14.50']);
  });

  test('the forecast holds what is owed both ways, orders and booked work, each in its week', async () => {
    const day = (ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);
    const weeks = async () => (await office.admin.call(cashForecast.get, {})).weeks;
    const before = await weeks();
    const invoice = await office.sales.issues('900', { dueOn: day(8) });
    await office.dues('300', { dueOn: day(15) });
    await office.orders([{ description: 'Docking', quantity: '1', unitPrice: '1000', taxRate: '20' }], {
      expectedOn: day(6),
    });
    const rates = [{ kind: 'day', activity: 'working', price: '2000' }];
    const contract = await office.admin.call(contracts.create, {
      customerId: invoice.customerId,
      title: 'Tow',
      rates,
      paymentTermsDays: 14,
    });
    const barge = await office.admin.call(assets.create, { code: 'FORECAST', name: 'Barge' });
    await office.admin.call(jobs.create, {
      title: 'Tow',
      contractId: contract.id,
      startsOn: day(2),
      endsOn: day(4),
      bookings: [{ assetId: barge.id }],
    });

    const after = await weeks();
    const added = (field) => after.map((week, at) => Number(decimal(week[field]).minus(before[at][field])));
    expect(after).toHaveLength(13);
    expect([added('receivables')[1], added('payables')[2], added('orders')[5]]).toEqual([900, -300, -1200]);
    expect(added('closing').at(-1)).toBe(900 - 300 - 1200 + 6000);
  });
}
