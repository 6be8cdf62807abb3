import {
  assets,
  bankAccounts,
  bankStatements,
  bankTransactions,
  budgets,
  chartAccounts,
  contracts,
  currencies,
  exchangeRates,
  journalEntries,
  monthEnds,
  pages,
  periodLock,
  purchaseOrders,
  statements,
  vendorBills,
} from '@fairlead/contracts';
import { Accounts } from '@fairlead/testing';
import { answerTo, field, fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { ublInvoice } from '../scenarios/books/ubl-invoice';
import { journey } from './journey';
import { masterJourney } from './master-journey';
import { admin, given, page, stored } from './set-up';
import { choose, inDialog, line, pickIn, row } from './steps';

const account = async (code) => (await admin.call(chartAccounts.list, { code })).items[0].id;
const drop = (name, text) =>
  page
    .getByRole('group', { name: 'Upload' })
    .locator('input')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

masterJourney({
  noun: 'account',
  operations: chartAccounts,
  address: pages.ledgerAccount,
  async enter() {
    await fill(page, { Group: 'Crew' });
    return { type: 'expense', group: 'Crew' };
  },
});

masterJourney({ noun: 'bank account', operations: bankAccounts, address: pages.bankAccount, hasOwnPage: true });

journey(
  'an entry is refused until it balances, repeats until it is stopped, and is reversed',
  [journalEntries.post, journalEntries.stop, journalEntries.reverse],
  async () => {
    await page.goto(pages.journalEntry('new'));
    await fill(page, { Description: 'Office rent' });
    await choose('Post it', 'Each month');
    await pickIn(line(1), 'Account', 'Office and shore staff');
    await fill(line(1), { Debit: '1500' });
    await pickIn(line(2), 'Account', 'Accrued costs');
    await fill(line(2), { Credit: '150' });
    await press(page, 'Post entry');
    await sees(page, '1350.00 apart');

    await page.reload();
    await fill(line(2), { Credit: '1500' });
    const entry = await send(page, 'Post entry');
    expect(entry).toMatchObject({
      total: '1500.00',
      repeatEvery: 'month',
      lines: [{ accountCode: '6500' }, { credit: '1500.00' }],
    });
    await send(page, 'Stop repeating');
    await inDialog('Reverse', { Reason: 'The lease fell through' });
    expect(await stored(journalEntries, entry)).toMatchObject({ status: 'reversed', nextOn: null });
  },
);

journey(
  'the copy of a reversed entry takes its day, and an old balance opens its lines',
  [journalEntries.post],
  async () => {
    const { id: loan } = await admin.call(chartAccounts.create, { code: '2790', name: 'Old loan', type: 'liability' });
    const lines = [
      { accountId: await account('7110'), debit: '810' },
      { accountId: loan, credit: '810' },
    ];
    const { id } = await admin.call(journalEntries.post, { description: 'Interest', date: '2021-12-31', lines });
    await page.goto(pages.journalEntry(id));
    await inDialog('Reverse', { Reason: 'Mistyped' });
    await follow(page, 'Copy');
    const copy = await send(page, 'Post entry');
    expect(copy).toMatchObject({ date: '2021-12-31', total: '810.00' });

    await page.goto(statements.balanceSheet.report.page);
    await row('Old loan').getByRole('link').click();
    await row(copy.number).waitFor();
  },
);

journey(
  "a budget is set from last year's costs, revised beside a colleague, seen on an order, and removed",
  [budgets.create, budgets.revise, budgets.remove],
  async () => {
    const tug = await admin.call(assets.create, { code: 'THRIFT', name: 'Thrift', kind: 'vessel' });
    const [docking, wages] = [await account('5600'), await account('5400')];
    const lines = [
      { accountId: docking, debit: '8000', assetId: tug.id },
      { accountId: wages, debit: '1000', assetId: tug.id },
      { accountId: await account('2300'), credit: '9000' },
    ];
    await admin.call(journalEntries.post, {
      description: 'Yard',
      date: `${new Date().getUTCFullYear() - 1}-04-10`,
      lines,
    });

    await page.goto(pages.budget('new'));
    await pickIn(page, 'Vessel', 'Thrift');
    await fill(page, { 'Rise on last year, %': '25' });
    await press(page, "Fill in from last year's costs");
    await line(2).waitFor();
    const budget = await send(page, 'Set budget');
    expect(budget.lines.map(({ months }) => months[3])).toEqual(['1250.00', '10000.00']);

    await follow(page, 'Revise');
    await line(1).getByRole('button', { name: 'By month' }).click();
    await fill(line(1), { May: '250' });
    await admin.call(budgets.revise, {
      id: budget.id,
      lines: [budget.lines[0], { ...budget.lines[1], amount: '12000' }],
    });
    await send(page, 'Save revision');
    expect(await stored(budgets, budget)).toMatchObject({
      revision: 2,
      lines: [{ amount: '1500.00' }, { amount: '12000.00' }],
    });

    const { id } = await given.draftOrder({ quantity: '10', unitPrice: '400' });
    await admin.call(purchaseOrders.update, { id, assetId: tug.id });
    await page.goto(`${pages.purchaseOrder(id)}/edit`);
    await press(page, 'Choose accounts');
    await choose('Account', '5600 Docking', line(1));
    await send(page, 'Save draft');
    await sees(page, 'Within budget');
    await sees(page.getByRole('group', { name: 'Budget', exact: true }), '$8,000.00');

    await page.goto(pages.budget(budget.id));
    await inDialog('Remove');
    expect((await admin.call(budgets.list, { assetId: tug.id })).total).toBe(0);
  },
);

journey('an e-invoice is dropped in, and its cost is spread', [vendorBills.fromUbl, vendorBills.spread], async () => {
  const { name: seller } = await given.vendor();
  await page.goto('/dashboard/billing/vendor-bills');
  await press(page, 'From an e-invoice');
  const bill = await answerTo(page, () =>
    drop('bill.xml', ublInvoice({ number: 'E-77', seller, lines: [['Berth rent', 1, 1200]] })),
  );
  await inDialog('Spread', { 'First day': '2026-01-01', 'Last day': '2026-12-31' }, 'Spread it');
  expect(await stored(vendorBills, bill)).toMatchObject({ total: '1452.00', spreadTo: '2026-12-31' });
});

journey(
  'a month is closed: its statement is imported and matched, its month end is posted, and it is locked',
  [
    ...[bankStatements.import, bankStatements.columns, bankStatements.takeBack, bankStatements.forgetRule],
    ...[bankTransactions.match, bankTransactions.unmatch, bankTransactions.confirmSure],
    ...[monthEnds.depreciate, monthEnds.revalue, monthEnds.accrue, periodLock.lock],
  ],
  async () => {
    const [sales, date] = [new Accounts(admin), '2020-03-05'];
    const worth = { purchasedOn: '2019-12-31', purchaseCost: '120000', residualValue: '12000', usefulLifeYears: '10' };
    await admin.call(assets.create, { code: 'CLOSED', name: 'Workboat', ...worth });
    await admin.call(currencies.create, { code: 'NZD' });
    for (const [day, rate] of [
      [date, '0.60'],
      ['2020-03-31', '0.65'],
    ])
      await admin.call(exchangeRates.create, { currency: 'NZD', date: day, rate });
    await sales.issues('1000', { currency: 'NZD', date });
    const [whole, part, later] = [
      await sales.issues('700', { date }),
      await sales.issues('5000', { date }),
      await sales.issues('3000', { date }),
    ];
    const rates = [{ kind: 'lump-sum', name: 'Mobilisation', price: '2000' }];
    await admin.call(contracts.create, {
      customerId: whole.customerId,
      title: 'Tow',
      startsOn: date,
      endsOn: '2020-03-31',
      rates,
    });
    const bank = await admin.call(bankAccounts.create, { code: 'CLOSING', name: 'Closing account' });
    const sheet = [
      'Tag;Wer;Zweck;Wert',
      `10.03.2020;A;${whole.number};700,00`,
      `11.03.2020;B;${part.number};2.000,00`,
      `12.03.2020;C;${later.number};1.000,00`,
      '31.03.2020;The bank;Charges;-25,00',
    ].join('\n');

    await page.goto(pages.monthEnd('2020-03'));
    await sees(page.getByRole('group', { name: 'Depreciation' }), 'Not run');
    await page.goto(pages.bankAccount(bank.id));
    await drop('march.csv', sheet);
    for (const [header, holds] of Object.entries({ Tag: 'Date', Wer: 'Name', Zweck: 'Description', Wert: 'Amount' }))
      await choose(header, holds);
    await sendDialog(page, 'Import');
    await inDialog('Take back the last file');
    expect(await answerTo(page, () => drop('march.csv', sheet))).toMatchObject({ added: 4 });
    expect(await answerTo(page, () => drop('march again.csv', sheet))).toMatchObject({ added: 0, known: 4 });

    await send(page, 'Confirm all that are sure');
    await row(whole.number).waitFor({ state: 'detached' });
    await row(part.number).getByRole('button', { name: 'Confirm' }).focus();
    await answerTo(page, () => page.keyboard.press('Enter'));
    await answerTo(page, () => page.keyboard.press('Enter'));
    expect(await Promise.all([whole, part, later].map(async (each) => (await sales.reads(each)).balance))).toEqual([
      '0.00',
      '3000.00',
      '2000.00',
    ]);

    await follow(page, 'Match');
    await press(page, 'Goes to an account');
    await pickIn(page, 'Account', 'Bank charges');
    await field(page, 'Do the same for lines with the words').fill('Charges');
    await send(page, 'Match');
    await send(page, 'Forget');
    await page.getByRole('button', { name: /^Matched/ }).click();
    await answerTo(page, () => row('Charges').getByRole('button', { name: 'Undo' }).click());
    await page.getByRole('button', { name: /^To match/ }).click();
    await follow(page, 'Match');
    await press(page, 'Goes to an account');
    await pickIn(page, 'Account', 'Interest');
    await send(page, 'Match');
    await sees(page, 'Nothing to match');

    await page.goto(pages.monthEnd('2020-03'));
    for (const step of ['Run depreciation', 'Revalue', 'Accrue']) await send(page, step);
    await page.goto(pages.monthEnd('2020-05'));
    await sees(page.getByRole('group', { name: 'Earlier months' }), 'April 2020');
    await press(page, 'Lock the month');
    await sees(page.getByRole('dialog'), 'Depreciation of April 2020');
    await page.goto(pages.monthEnd('2020-03'));
    await inDialog('Lock the month', {}, 'Lock it');
    await sees(page.getByRole('group', { name: 'The lock' }), 'Locked');
    await expect(sales.issues('1', { date })).rejects.toMatchObject({ code: 'period-locked' });

    // 9,300 invoiced and 2,000 accrued, less 900 of depreciation and 25 of interest, plus 50 on the dollars.
    await page.getByRole('group', { name: 'The lock' }).getByRole('link', { name: 'Profit and loss' }).click();
    await row(/^Profit/)
      .getByRole('link', { name: '$10,425.00' })
      .click();
    await row(whole.number).getByRole('link').click();
    await page.getByRole('heading', { level: 1, name: whole.number }).waitFor();
    await admin.call(periodLock.reopen, { from: '1900-01-01', reason: 'For the journeys that follow' });
  },
  240_000,
);
