import {
  assets,
  bankAccounts,
  bankStatements,
  budgets,
  chartAccounts,
  invoices,
  journalEntries,
  MAX_PAGE_SIZE,
  monthEnds,
  openingBalanceImport,
  statements,
} from '@fairlead/contracts';
import { decimal, plain, sum, toAmount } from '@fairlead/money';
import { stringify } from 'csv-stringify/sync';
import { COMPANY } from './facts/company';
import { BROKEN_DOWN, ships } from './facts/fleet';
import { type Ids, listedIds, type Sample } from './sample';

const CATEGORIES = {
  '5010': ['Lubricants'],
  '5500': ['Engine spares', 'Filters and service parts', 'Pumps and hydraulics'],
};
const OPENING_CASH = 1_400_000;
const MONTHLY = { wagesEach: 5200, office: 38_000, interest: 14_500, bunkersAndPremiums: 245_000 };
const STATEMENT_DAYS = 12;

/** The chart's defaults, the bank account, and the balances that the old books closed with. */
export async function openBooks({ admin, accountant, diary }: Sample): Promise<void> {
  const account = await listedIds(accountant, chartAccounts.list);
  for (const [code, itemCategories] of Object.entries(CATEGORIES)) {
    await accountant.call(chartAccounts.update, { id: account(code), itemCategories });
  }
  await accountant.call(bankAccounts.create, { code: 'MAIN', name: 'Current account', number: 'NL00FICT0123456789' });

  const { items: owned } = await admin.call(assets.list, { limit: MAX_PAGE_SIZE });
  const cost = sum(owned.map(({ purchaseCost }) => purchaseCost ?? '0'));
  const worth = sum(owned.map(({ bookValue, purchaseCost }) => bookValue ?? purchaseCost ?? '0'));
  const loans = worth.times('0.45').toDecimalPlaces(0);
  const date = diary.date();
  const { totals: stock } = await accountant.call(statements.generalLedger, { accountId: account('1400'), limit: 1 });
  await accountant.import(openingBalanceImport, [
    { date, accountCode: '1000', debit: OPENING_CASH },
    { date, accountCode: '1700', debit: plain(cost) },
    { date, accountCode: '1790', credit: plain(cost.minus(worth)) },
    { date, accountCode: '2700', credit: plain(loans) },
    { date, accountCode: '3000', credit: plain(worth.plus(OPENING_CASH).plus(stock.closing).minus(loans)) },
  ]);
}

/** One entry that was posted a year ago, and has repeated itself since. */
async function payEachMonth({ accountant, diary, ids }: Sample, account: Ids): Promise<void> {
  const paid = [
    ...ships.map(({ code, posts }) => ({
      accountId: account('5400'),
      assetId: ids.asset(code),
      debit: String(posts.length * MONTHLY.wagesEach),
    })),
    { accountId: account('6500'), debit: String(MONTHLY.office) },
    { accountId: account('6900'), debit: String(MONTHLY.bunkersAndPremiums) },
    { accountId: account('7110'), debit: String(MONTHLY.interest) },
  ];
  await accountant.call(journalEntries.post, {
    description: 'Wages, bunkers, premiums and interest',
    date: diary.date(diary.monthly(25)[0]),
    repeatEvery: 'month',
    lines: [...paid, { accountId: account('1000'), credit: plain(sum(paid.map(({ debit }) => debit))) }],
  });
}

/** Each vessel may spend a little more than she did in the past twelve months, but for the one that broke down. */
async function setBudgets({ accountant, diary, ids }: Sample): Promise<void> {
  const { items } = await accountant.call(statements.profitAndLoss, {
    period: 'last-12-months',
    by: 'vessel',
    limit: MAX_PAGE_SIZE,
  });
  for (const { code } of ships) {
    const assetId = ids.asset(code);
    const lines = items.flatMap(({ id: accountId, type, amounts }) => {
      const thousands = Math.ceil((Number(amounts[assetId] ?? 0) * (code === BROKEN_DOWN ? 0.95 : 1.15)) / 1000);
      return type === 'expense' && thousands > 0 ? { accountId, amount: String(thousands * 1000) } : [];
    });
    await accountant.call(budgets.create, { year: diary.time(0).year, assetId, lines });
  }
}

/** The last days at the bank: what the books have already, some invoices being paid, and lines that nobody expects. */
async function bringStatement({ accountant, diary }: Sample): Promise<void> {
  const id = (await listedIds(accountant, bankAccounts.list))('MAIN');
  const [from, yesterday] = [diary.date(-STATEMENT_DAYS), diary.date(-1)];
  const { books, notAtBankLines } = await accountant.call(bankStatements.reconciliation, { id, asOf: yesterday });
  const booked = notAtBankLines.filter(({ date }) => date >= from);
  const { items: owed } = await accountant.call(invoices.list, {
    open: true,
    currency: COMPANY.baseCurrency,
    sort: '-dueOn',
    limit: 3,
  });
  const paid = (balance: string, at: number): string =>
    toAmount([balance, decimal(balance).minus(18), decimal(balance).dividedBy(2)][at] ?? balance, COMPANY.baseCurrency);

  const lines = [
    { date: from, amount: '-42.50', name: 'Fictiebank', text: 'Account fees' },
    ...booked.map(({ date, amount, name, number }) => ({ date, amount, name, text: number })),
    ...owed.map(({ balance, customerName: name, number: text }, at) => ({
      date: yesterday,
      amount: paid(balance, at),
      name,
      text,
    })),
    { date: yesterday, amount: '-1280.00', name: 'Marram Haven Port Authority', text: 'Direct debit, quay dues' },
  ];
  let balance = decimal(books).minus(sum(booked.map(({ amount }) => amount)));
  const rows = lines.map(({ date, amount, name, text }) => [
    date,
    amount,
    name,
    text,
    plain((balance = balance.plus(amount))),
  ]);
  const file = stringify([['Date', 'Amount', 'Name', 'Description', 'Balance'], ...rows]);
  await accountant.upload(
    bankStatements.import,
    { id, fileName: 'statement.csv', decimalMark: 'point' },
    Buffer.from(file),
  );
}

/** Every month is depreciated but the last, which waits to be closed. */
export async function keepBooks(sample: Sample): Promise<void> {
  const { accountant, diary } = sample;
  await payEachMonth(sample, await listedIds(accountant, chartAccounts.list));
  const lastMonth = diary.time(0).minus({ months: 1 }).toFormat('yyyy-MM');
  for (const day of diary.monthly(1).filter((first) => diary.date(first) < lastMonth)) {
    await accountant.call(monthEnds.depreciate, { month: diary.date(day).slice(0, 7) });
  }
  await setBudgets(sample);
  await bringStatement(sample);
}
