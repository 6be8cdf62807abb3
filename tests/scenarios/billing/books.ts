import {
  assets,
  billingSettings,
  contracts,
  financialReports,
  invoices,
  journal,
  payments,
  periodLock,
  stock,
  stockIssues,
  vendorBills,
} from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import { Accounts, eventually, textOfPdf } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';

const DEEDS = ['allocate', 'credit', 'invoice', 'overpay', 'pay', 'reverse', 'void', 'write-off'];

export function booksStories(office) {
  const ageing = async (filters, by = office.accountant) =>
    (await by.call(financialReports.receivableAgeing, filters)).totals;

  test('ageing as of a day puts each invoice in its band, and ignores later payments', async () => {
    const { accounts, accountant } = office;
    const { id: customerId } = await accounts.customer();
    const overdueOn30June = {
      0: '06-30',
      1: '06-29',
      30: '05-31',
      31: '05-30',
      60: '05-01',
      61: '04-30',
      90: '04-01',
      91: '03-31',
    };
    const issued = [];
    for (const [at, day] of Object.values(overdueOn30June).entries()) {
      issued.push(await accounts.issues(String(2 ** at), { customerId, date: '2022-03-01', dueOn: `2022-${day}` }));
    }
    await accounts.receives(issued[7], '28', { date: '2022-06-30', amount: '35' });
    await accounts.receives(issued[7], '100', { date: '2022-07-01' });

    expect(await ageing({ partyId: customerId, asOf: '2022-06-30' })).toEqual({
      notDue: '1.00',
      days1To30: '6.00',
      days31To60: '24.00',
      days61To90: '96.00',
      over90: '100.00',
      credit: '-7.00',
      balance: '220.00',
    });
    expect(await ageing({ partyId: customerId })).toMatchObject({ over90: '127.00', balance: '120.00' });

    const period = { id: customerId, from: '2022-06-01', to: '2022-07-31' };
    expect((await accountant.call(financialReports.statement, period)).accounts).toMatchObject([
      {
        opening: '255.00',
        lines: [
          { date: '2022-06-30', kind: 'payment', amount: '-35.00', balance: '220.00' },
          { date: '2022-07-01', kind: 'payment', amount: '-100.00', balance: '120.00' },
        ],
        ageing: { balance: '120.00' },
      },
    ]);
    const pdf = await accountant.send(financialReports.statementPdf, period);
    expect(await textOfPdf(await pdf.arrayBuffer())).toContain('Balance USD 120.00');
  });

  test('invoiced - credited - paid - written off = the ageing total, whatever is done', async () => {
    const { accounts, accountant } = office;
    const step = fc.record({
      deed: fc.constantFrom(...DEEDS),
      cents: fc.integer({ min: 1, max: 9000 }),
      which: fc.nat(),
      day: fc.constantFrom('2021-01-05', '2021-01-25', '2021-03-01'),
    });
    const done = new Set();

    async function play({ currency, steps }) {
      const { id: customerId } = await accounts.customer({ currency });
      const [issued, paid, changes] = [[], [], []];
      const less = (amount) => changes.push(decimal(amount).negated());

      for (const { deed, cents, which, day: date } of [{ ...steps[0], deed: 'invoice', cents: 30_000 }, ...steps]) {
        const amount = (cents / 100).toFixed(2);
        const [invoice, payment] = [issued[which % issued.length], paid[which % paid.length]];
        const pay = async (sent) =>
          less(paid[paid.push(await accounts.receives(invoice, amount, { date, amount: sent })) - 1].amount);
        const deeds = {
          invoice: async () => {
            const lines = [{ description: 'Towage', quantity: '1', unitPrice: amount, taxRate: '21' }];
            issued.push(await accounts.issues('', { customerId, date, lines, pricesIncludeTax: which % 2 === 0 }));
            changes.push(issued.at(-1).total);
          },
          pay: () => pay(amount),
          overpay: () => pay((cents / 25).toFixed(2)),
          allocate: () =>
            accountant.call(payments.allocate, { id: payment.id, allocations: [{ invoiceId: invoice.id, amount }] }),
          credit: async () => {
            const lines = [{ lineId: invoice.lines[0].id, amount }];
            less((await accountant.call(invoices.credit, { id: invoice.id, reason: 'Agreed', lines })).total);
          },
          'write-off': () =>
            accountant
              .call(invoices.writeOff, { id: invoice.id, amount, date, reason: 'Lost' })
              .then(() => less(amount)),
          reverse: async () =>
            changes.push((await accountant.call(payments.reverse, { id: payment.id, date, reason: 'Bounced' })).amount),
          void: async () => less((await accountant.call(invoices.void, { id: invoice.id })).total),
        };
        if (!payment && ['allocate', 'reverse'].includes(deed)) continue;
        await deeds[deed]().then(
          () => done.add(deed),
          ({ status }) => expect([409, 422]).toContain(status),
        );
      }

      const { balance, ...bands } = await ageing({ partyId: customerId, currency });
      const documents = (await accountant.call(invoices.list, { customerId })).items;
      const credits = (await accountant.call(payments.list, { customerId })).items;
      const balances = [
        ...documents.map((each) => (each.creditFor ? `-${each.balance}` : each.balance)),
        ...credits.map(({ unapplied }) => `-${unapplied}`),
      ];
      const totals = [changes, Object.values(bands), balances].map((figures) => toAmount(sum(figures), currency));
      expect(totals).toEqual([balance, balance, balance]);
    }

    const stories = fc.record({
      currency: fc.constantFrom('USD', 'EUR'),
      steps: fc.array(step, { minLength: 14, maxLength: 20 }),
    });
    await fc.assert(fc.asyncProperty(stories, play), { seed: 9, numRuns: 12, endOnFailure: true });
    expect([...done].sort()).toEqual(DEEDS);
  });

  test('tax and revenue are summed for a period, less credit notes, in the base currency', async () => {
    const { accounts, accountant, given } = office;
    const customer = await accounts.customer();
    const tug = await given.admin.call(assets.create, { code: 'TERN', name: 'Tern' });
    const contract = await accountant.call(contracts.create, {
      customerId: customer.id,
      title: 'Berthing',
      currency: 'EUR',
    });
    const [date, period] = ['2023-02-10', { from: '2023-02-01', to: '2023-02-28' }];
    const priced = (unitPrice, taxRate) => [{ description: 'Towage', quantity: '1', unitPrice, taxRate }];

    const invoice = await accounts.issues('', {
      customerId: customer.id,
      contractId: contract.id,
      assetId: tug.id,
      date,
      lines: priced('1000', '21'),
    });
    await accountant.call(invoices.credit, {
      id: invoice.id,
      date,
      reason: 'Late',
      lines: [{ lineId: invoice.lines[0].id, amount: '250' }],
    });
    await accounts.issues('', { customerId: customer.id, date, lines: priced('50', '0') });
    await accounts.issues('999', { customerId: customer.id, date: '2023-03-01' });
    const dues = {
      vendorId: (await given.vendor()).id,
      vendorNumber: '1',
      assetId: tug.id,
      date,
      lines: priced('100', '21'),
    };
    await given.admin.call(vendorBills.approve, { id: (await accountant.call(vendorBills.create, dues)).id });

    const taxes = await accountant.call(financialReports.taxSummary, period);
    expect(taxes.totals).toEqual({ charged: '63.00', paid: '21.00', due: '42.00' });
    expect(taxes.items).toMatchObject([
      { side: 'sales', rate: '0', net: '50.00', tax: '0.00' },
      { side: 'sales', rate: '21', net: '300.00', tax: '63.00' },
      { side: 'purchases', rate: '21', net: '100.00', tax: '21.00' },
    ]);
    const revenue = async (by) =>
      (await accountant.call(financialReports.revenue, { ...period, by })).items.map(
        (row) => `${row.name} ${row.revenue}`,
      );
    expect(await revenue('customer')).toEqual([`${customer.name} 350.00`]);
    expect(await revenue('contract')).toEqual([`${contract.number} Berthing 300.00`, 'No contract 50.00']);
    expect(await revenue('vessel')).toEqual(['Tern 300.00', 'No vessel or asset 50.00']);
  });

  test('the journal export balances, holds the stock postings, and takes each line once', async () => {
    const { accounts, accountant, given } = office;
    const place = await given.place();
    await given.admin.opens(place, '10', '7.5');
    await given.admin.issues(place, '1');
    await given.admin.call(stockIssues.reverse, {
      id: (await given.admin.issues(place, '4')).id,
      reason: 'Wrong item',
    });
    await accountant.call(billingSettings.update, { accountCodes: { revenue: '8000' } });
    await accounts.issues('5');

    const netOf = async (account) => {
      const { debit, credit } = (await accountant.call(journal.lines, { account })).totals;
      return toAmount(decimal(debit).minus(credit), 'USD');
    };
    const { value } = (await accountant.call(stock.balances, {})).totals;
    await eventually(async () => expect([await netOf('stock'), await netOf('stock-used')]).toEqual([value, '7.50']));

    const tries = await Promise.allSettled([1, 2].map(() => accountant.call(journal.export, {})));
    expect(tries.map(({ reason }) => reason?.code ?? 'done').sort()).toEqual(['done', 'nothing-to-export']);
    const batch = tries.find(({ value: made }) => made).value;
    await accountant.call(billingSettings.update, { accountCodes: { revenue: '8001' } });

    const rows = parse(await (await accountant.fetch(`/reports/journal?exportId=${batch.id}&format=csv`)).text(), {
      columns: true,
      bom: true,
    });
    const entries = new Map();
    for (const { Entry, Debit, Credit } of rows)
      entries.set(Entry, sum([entries.get(Entry) ?? '0', Debit]).minus(Credit));
    expect([...entries].filter(([, imbalance]) => !imbalance.isZero())).toEqual([]);
    expect([rows.length, toAmount(sum(rows.map(({ Debit }) => Debit)), 'USD')]).toEqual([
      batch.lineCount,
      batch.credit,
    ]);
    expect(new Set(rows.filter((row) => row['Account name'] === 'Revenue').map(({ Account }) => Account))).toEqual(
      new Set(['8000']),
    );

    await accounts.issues('12', { date: '2020-06-01' });
    expect(await accountant.call(journal.export, {})).toMatchObject({ lineCount: 2, debit: '12.00', credit: '12.00' });
  });

  test('the period lock covers billing', async () => {
    const { accounts, accountant, given } = office;
    const date = '2017-06-30';
    const invoice = await accounts.issues('100', { date });
    const payment = await accounts.receives(await accounts.issues('5', { date }), '5', { date });
    const draft = await accounts.drafts('1', { date });
    const order = await given.submittedOrder();
    await accountant.call(periodLock.lock, { through: date });

    const { id } = invoice;
    const lines = [{ orderLineId: order.lines[0].id, quantity: '1', unitPrice: '10' }];
    for (const attempt of [
      () => accountant.call(invoices.issue, { id: draft.id }),
      () => accountant.call(invoices.void, { id }),
      () => accountant.call(invoices.credit, { id, date, reason: 'Agreed' }),
      () => accountant.call(invoices.writeOff, { id, date, reason: 'Lost' }),
      () => accounts.receives(invoice, '1', { date }),
      () => accountant.call(payments.reverse, { id: payment.id, date, reason: 'Bounced' }),
      () =>
        accountant.call(vendorBills.create, {
          vendorId: order.vendorId,
          purchaseOrderId: order.id,
          vendorNumber: '1',
          date,
          lines,
        }),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: 'period-locked' });
    }

    await accounts.receives(invoice, '100', { date: '2017-07-01' });
    expect(await accountant.call(invoices.issue, { id: draft.id, date: '2017-07-01' })).toMatchObject({
      number: 'INV-2017-00003',
    });
    expect(await ageing({ partyId: invoice.customerId, asOf: date })).toMatchObject({ balance: '100.00' });
  });

  test("a user limited to a vessel meets its vendors' bills, and no other billing", async () => {
    const { accountant, given } = office;
    const { id: vendorId } = await given.vendor();
    const lines = [{ description: 'Port dues', quantity: '1', unitPrice: '80' }];
    const [own, other] = await Promise.all(
      ['OWN', 'OTHER'].map(async (code) => {
        const { id: assetId } = await given.admin.call(assets.create, { code, name: code, kind: 'vessel' });
        const { id } = await accountant.call(vendorBills.create, { vendorId, vendorNumber: code, assetId, lines });
        return given.admin.call(vendorBills.approve, { id });
      }),
    );
    const aboard = await given.member('accountant', [], [own.assetId]);

    expect((await aboard.call(vendorBills.list, {})).items).toMatchObject([{ id: own.id }]);
    expect((await aboard.send(vendorBills.get, { id: other.id })).status).toBe(404);
    expect((await aboard.call(financialReports.payableAgeing, {})).totals.balance).toBe('80.00');
    for (const list of [contracts.list, invoices.list, payments.list, financialReports.revenue, journal.exports]) {
      expect((await aboard.call(list, {})).items).toEqual([]);
    }
    await expect(new Accounts(aboard).drafts('1')).rejects.toMatchObject({ code: 'other-vessel' });
  });

  test("a user limited to a division meets no other division's billing", async () => {
    const { accounts, accountant, given } = office;
    const [north, south] = [await given.division(), await given.division()];
    const northern = await given.member('accountant', [north.id]);
    const ours = await new Accounts(northern).issues('100');
    const { customerId } = ours;
    const theirs = await accounts.issues('40', { customerId, divisionId: south.id });
    const allocations = [ours, theirs].map(({ id }) => ({ invoiceId: id, amount: '10' }));
    const shared = await accountant.call(payments.post, { customerId, amount: '20', allocations });

    expect((await northern.call(invoices.list, {})).items).toMatchObject([{ id: ours.id, divisionName: north.name }]);
    expect((await northern.call(invoices.get, { id: ours.id })).settlements).toMatchObject([
      { other: null, actions: [] },
    ]);
    expect([(await northern.call(payments.list, {})).total, (await northern.call(contracts.list, {})).total]).toEqual([
      0, 0,
    ]);
    expect(await ageing({}, northern)).toMatchObject({ balance: '90.00' });
    expect((await northern.call(financialReports.revenue, {})).totals).toEqual({ revenue: '100.00' });
    expect((await northern.send(invoices.pdf, { id: theirs.id })).status).toBe(404);
    expect((await northern.send(payments.get, { id: shared.id })).status).toBe(404);
    await expect(new Accounts(northern).receives(theirs, '1')).rejects.toMatchObject({ code: 'unknown-invoice' });
    await expect(northern.call(journal.export, {})).rejects.toMatchObject({ status: 403 });
  });
}
