import {
  assets,
  billingSettings,
  chartAccounts,
  contracts,
  invoices,
  items,
  journalEntries,
  openingBalanceImport,
  statements,
  vendorBills,
  workOrders,
} from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import { eventually } from '@fairlead/testing';
import type { Controller } from './controller';

const { profitAndLoss, balanceSheet, trialBalance, generalLedger } = statements;

export function entryStories(office: Controller) {
  test("the usual chart has an operator's groups, and the codes of the settings are its accounts", async () => {
    const { admin, accountant } = office;
    const groups = (await admin.all(chartAccounts.list, {})).map(({ group }) => group);
    expect(groups).toEqual(
      expect.arrayContaining(['Crew', 'Stores', 'Repairs', 'Insurance', 'Fuel', 'Docking', 'Overheads']),
    );

    const id = await office.account('6800');
    await accountant.call(billingSettings.update, { accountCodes: { 'write-offs': '6810' } });
    expect(await admin.call(chartAccounts.get, { id })).toMatchObject({ code: '6810', roles: ['write-offs'] });
    await accountant.call(chartAccounts.update, { id, code: '6800' });
    expect((await admin.call(billingSettings.get, {})).accountCodes['write-offs']).toBe('6800');
    await expect(accountant.call(billingSettings.update, { accountCodes: { stock: '1200' } })).rejects.toMatchObject({
      code: 'control-account',
    });
    await expect(accountant.call(chartAccounts.update, { id, type: 'asset' })).rejects.toMatchObject({
      code: 'type-in-use',
    });
  });

  test('an entry must balance, takes no control account, and never changes', async () => {
    const [cost, loan] = [await office.newAccount(), await office.account('2700')];
    const lines = [
      { accountId: cost, debit: '100' },
      { accountId: loan, credit: '99.99' },
    ];
    await expect(office.accountant.call(journalEntries.post, { description: 'Out', lines })).rejects.toMatchObject({
      code: 'unbalanced',
      detail: expect.stringContaining('0.01 apart'),
    });
    for (const code of ['1200', '2000', '1400']) {
      await expect(office.posts(await office.account(code), loan, '5')).rejects.toMatchObject({
        code: 'control-account',
      });
    }

    const entry = await office.posts(cost, loan, '100', { date: '2021-03-10' });
    await expect(office.given.product.sql('UPDATE billing.journal_entry_lines SET amount = 1')).rejects.toThrow();
    await office.accountant.call(journalEntries.reverse, { id: entry.id, reason: 'Mistyped' });
    expect(await office.moved(cost, { from: '2021-03-10', to: '2021-03-10' })).toBe('0.00');
    await expect(
      office.accountant.call(journalEntries.reverse, { id: entry.id, reason: 'Again' }),
    ).rejects.toMatchObject({ status: 409 });
  });

  test('an accrual turns back next month, and a repeat that is entered late catches up on each last day', async () => {
    const [cost, rent, owed] = [await office.newAccount(), await office.newAccount(), await office.account('2300')];
    await office.posts(cost, owed, '250', { date: '2021-05-31', reverseNextMonth: true });
    expect([await office.moved(cost, { to: '2021-05-31' }), await office.moved(cost, { to: '2021-06-01' })]).toEqual([
      '250.00',
      '0.00',
    ]);

    const entry = await office.posts(rent, owed, '80', {
      date: '2021-02-28',
      repeatEvery: 'month',
      repeatUntil: '2021-05-15',
    });
    const lines = await office.admin.all(generalLedger, { accountId: rent, limit: 2 });
    expect(lines.map(({ date, balance }) => [date, balance])).toEqual([
      ['2021-02-28', '80.00'],
      ['2021-03-31', '160.00'],
      ['2021-04-30', '240.00'],
    ]);
    expect(entry.nextOn).toBeNull();
  });

  test('a repeat is posted once on its day, until it is stopped', async () => {
    const { product } = office.given;
    const rent = await office.newAccount();
    const { id } = await office.posts(rent, await office.account('2300'), '10', {
      date: '2021-01-05',
      repeatEvery: 'year',
    });
    const { nextOn } = await office.admin.call(journalEntries.get, { id });
    const before = await office.moved(rent);
    await product.sql(`UPDATE billing.journal_entries SET next_on = '2021-06-05' WHERE id = '${id}'`);
    await product.queueJob('billing', 'repeating-entries');
    await eventually(async () => expect(await office.moved(rent)).toBe(sum([before, '10']).toFixed(2)));
    expect((await office.admin.call(journalEntries.get, { id })).nextOn > nextOn).toBe(true);
    expect(await office.accountant.call(journalEntries.stop, { id })).toMatchObject({
      nextOn: null,
      actions: ['reverse'],
    });
  });

  test('opening balances are imported once, and control accounts are passed over', async () => {
    const file = 'Account,Date,Debit,Credit\n1700,2018-12-31,500000,\n1200,2018-12-31,700,\n3000,2018-12-31,,500700';
    expect(await office.accountant.import(openingBalanceImport, file)).toMatchObject({
      created: 2,
      skipped: 1,
      warnings: [expect.stringContaining('1200')],
    });
    expect(await office.accountant.import(openingBalanceImport, file)).toMatchObject({ created: 0, skipped: 3 });
    await expect(office.accountant.import(openingBalanceImport, file.replace('500000', '5'))).rejects.toMatchObject({
      errors: [{ row: 2 }],
    });
    expect((await office.admin.call(balanceSheet, { asOf: '2018-12-31' })).totals).toEqual({
      assets: '500000.00',
      liabilities: '0.00',
      equity: '500000.00',
    });
  });

  test('a month that was read before shows a late entry, and a winch that took its costs to another vessel', async () => {
    const { admin } = office;
    const [cost, loan] = [await office.newAccount(), await office.account('2700')];
    const [vessel, sister] = [await office.vessel(), await office.vessel()];
    const winch = await admin.call(assets.create, { code: 'W-1', name: 'Winch', kind: 'system', parentId: vessel.id });
    await admin.call(workOrders.create, { assetId: winch.id, title: 'Grease', labour: [{ hours: '1', rate: '45' }] });
    const spent = async (days = { from: '2018-01-01', to: '2099-12-31' }) => {
      const { columns } = await admin.call(profitAndLoss, { ...days, by: 'vessel' });
      return [vessel, sister].map(({ id }) => columns.find((column) => column.id === id)?.expenses);
    };
    await eventually(async () => expect(await spent()).toEqual(['45.00', undefined]));

    for (const date of ['2021-01-31', '2021-02-01', '2021-02-28', '2021-03-01', '2021-03-02']) {
      await Promise.all([office.posts(cost, loan, '100', { date }, { assetId: vessel.id }), spent(), spent()]);
    }
    expect(await spent()).toEqual(['545.00', undefined]);
    expect(await spent({ from: '2021-01-31', to: '2021-03-01' })).toEqual(['400.00', undefined]);

    await admin.call(assets.update, { id: winch.id, parentId: sister.id });
    await eventually(async () => expect(await spent()).toEqual(['500.00', '45.00']));
  });

  test('a year may start in any month, its result carries to equity, and each figure is the sum of its lines', async () => {
    const { admin, accountant } = office;
    const [income, cost, bank, vessel] = [
      await office.newAccount('income'),
      await office.newAccount(),
      await office.newAccount('asset'),
      await office.vessel(),
    ];
    await office.posts(bank, income, '1000', { date: '2019-03-31' });
    await office.posts(bank, income, '300', { date: '2019-04-01' });
    await office.posts(cost, bank, '120', { date: '2019-06-15' }, { assetId: vessel.id });
    await accountant.call(billingSettings.update, { yearStartMonth: 4 });
    try {
      const result = await admin.call(profitAndLoss, { to: '2019-06-30', by: 'vessel', against: 'period-before' });
      expect(result).toMatchObject({
        dates: { from: '2019-04-01' },
        totals: { income: '300.00', expenses: '120.00', profit: '180.00' },
        comparedDates: { from: '2019-01-01', to: '2019-03-31' },
        comparedTotals: { profit: '1000.00' },
        columns: [
          { name: vessel.name, profit: '-120.00' },
          { name: 'No vessel', profit: '300.00' },
        ],
      });
      expect(await office.moved(cost, { ...result.dates, vesselAssetId: vessel.id })).toBe(
        result.items[1].amounts[vessel.id],
      );
      const file = await (await admin.fetch('/reports/profit-and-loss?to=2019-06-30&by=vessel&format=csv')).text();
      expect(file).toContain(`Amount,${vessel.name},No vessel`);

      const equity = (await admin.call(balanceSheet, { asOf: '2019-06-30' })).items.map(({ name, amount }) => [
        name,
        amount,
      ]);
      expect(equity).toEqual(
        expect.arrayContaining([
          ['Retained earnings', '1000.00'],
          ['Result for the year', '180.00'],
        ]),
      );
      const retained = await admin.call(generalLedger, { accountId: await office.account('3100'), ...result.dates });
      expect(retained.totals.closing).toBe('-1000.00');
      const behind = await admin.call(generalLedger, { accountId: await office.account('3100'), to: '2019-06-30' });
      expect([behind.items.at(-1).balance, behind.totals.closing]).toEqual(['-1000.00', '-1000.00']);
      const { totals: position } = await admin.call(balanceSheet, { asOf: '2019-06-30' });
      const ofEquity = await admin.call(generalLedger, { type: 'equity', to: '2019-06-30' });
      expect(ofEquity.totals.closing).toBe(`-${position.equity}`);

      const trial = await admin.call(trialBalance, { to: '2019-06-30' });
      expect(trial.totals).toEqual({ debit: '420.00', credit: '420.00' });
      expect(trial.items.find(({ id }) => id === bank)).toMatchObject({
        opening: '1000.00',
        debit: '300.00',
        credit: '120.00',
        closing: '1180.00',
      });
      expect(sum(trial.items.map(({ closing }) => closing)).toFixed()).toBe('0');
    } finally {
      await accountant.call(billingSettings.update, { yearStartMonth: 1 });
    }
  });

  test("a category, a kind of work or a rate gives a line's account, unless the line names another", async () => {
    const { admin, given, accountant } = office;
    const [paint, named, towage] = [
      await office.newAccount('expense', { itemCategories: ['Paint'] }),
      await office.newAccount(),
      await office.newAccount('income'),
    ];
    const place = await given.place();
    await admin.call(items.update, { id: place.item.id, category: 'paint' });
    await admin.opens(place, '10', '7');
    await admin.issues(place, '2');
    expect(await office.moved(paint)).toBe('14.00');

    const vessel = await office.vessel();
    const work = await admin.call(workOrders.create, { assetId: vessel.id, title: 'Leak', kind: 'corrective' });
    await office.dues('90', { workOrderId: work.id });
    expect(await office.moved(await office.account('5500'), { vesselAssetId: vessel.id })).toBe('90.00');

    const order = await office.orders([{ description: 'Diver', quantity: '1', unitPrice: '400', accountId: named }]);
    await admin.receives(order, '1');
    expect(await office.moved(named)).toBe('400.00');
    const bill = await office.bills(order, '1', '380');
    await office.credits(bill, { amount: '30' });
    expect(await office.moved(named)).toBe('350.00');
    const control = [{ description: 'Diver', quantity: '1', unitPrice: '1', accountId: await office.account('2000') }];
    await expect(office.orders(control)).rejects.toMatchObject({ code: 'control-account' });

    const { id: customerId } = await office.sales.customer();
    const rates = [{ kind: 'lump-sum', name: 'Mobilisation', price: '5000', accountId: towage }];
    const contract = await accountant.call(contracts.create, { customerId, title: 'Tow', rates });
    await accountant.call(invoices.issue, await accountant.call(invoices.fromWork, { contractId: contract.id }));
    await office.sales.issues('', {
      lines: [{ description: 'Gear', quantity: '1', unitPrice: '60', accountId: towage }],
    });
    expect(await office.moved(towage)).toBe('-5060.00');
  });

  test("a year's bill is spread by days, follows its credit note, and leaves nothing when it is voided", async () => {
    const [accountId, prepaid] = [await office.newAccount(), await office.account('1310')];
    const enter = () =>
      office.enters([{ description: 'Mooring rent', quantity: '1', unitPrice: '3650', accountId }], {
        date: '2022-01-01',
      });
    const spread = ({ id }) => office.accountant.call(vendorBills.spread, { id, from: '2022-01-01', to: '2022-12-31' });
    const bill = await spread(await enter());
    await spread(bill);
    expect([
      await office.moved(accountId, { to: '2022-01-31' }),
      await office.moved(prepaid, { to: '2022-01-31' }),
    ]).toEqual(['310.00', '3340.00']);

    await office.voids(bill);
    expect([
      await office.moved(accountId, { to: '2022-06-30' }),
      await office.moved(prepaid, { to: '2022-06-30' }),
    ]).toEqual(['0.00', '0.00']);
    const again = await spread(await enter());
    const credit = {
      id: again.id,
      vendorNumber: 'C-RENT',
      reason: 'Agreed',
      date: '2022-01-20',
      lines: [{ lineId: again.lines[0].id, amount: '365' }],
    };
    await office.accountant.call(vendorBills.credit, credit);
    expect([await office.moved(accountId, { to: '2022-01-31' }), await office.moved(accountId)]).toEqual([
      '279.00',
      '3285.00',
    ]);
  });
}
