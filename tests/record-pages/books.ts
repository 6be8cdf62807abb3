import {
  assets,
  bankAccounts,
  bankStatements,
  bankTransactions,
  budgets,
  chartAccounts,
  journalEntries,
  pages,
  statements,
} from '@fairlead/contracts';
import { Accounts, type Company } from '@fairlead/testing';

export async function booksPages(given: Company) {
  const accountant = await given.member('accountant');
  const account = async (code) => (await accountant.call(chartAccounts.list, { code })).items[0].id;
  const [wages, owed] = [await account('5400'), await account('2400')];
  const tug = await given.admin.call(assets.create, { code: 'BUDGETED', name: 'Fulmar', kind: 'vessel' });
  const entry = await accountant.call(journalEntries.post, {
    description: 'Wages',
    repeatEvery: 'month',
    lines: [
      { accountId: wages, debit: '18400', assetId: tug.id },
      { accountId: owed, credit: '18400' },
    ],
  });
  const year = entry.date.slice(0, 4);
  const budget = await accountant.call(budgets.create, {
    year,
    assetId: tug.id,
    lines: [{ accountId: wages, amount: '220000' }],
  });

  const bank = await accountant.call(bankAccounts.create, {
    code: 'MAIN',
    name: 'Current account',
    number: 'NL91ABNA0417164300',
  });
  const invoice = await new Accounts(accountant).issues('2400');
  const rows = [
    `${entry.date},2400.00,Nordvind,${invoice.number},2400.00`,
    `${entry.date},-12.50,The bank,Charges,2387.50`,
  ];
  await accountant.upload(
    bankStatements.import,
    { id: bank.id },
    ['Date,Amount,Name,Description,Balance', ...rows].join('\n'),
  );
  const [line] = await accountant.all(bankTransactions.list, { bankAccountId: bank.id });

  return [
    pages.ledgerAccount(wages),
    pages.journalEntry(entry.id),
    pages.budget(budget.id),
    `${pages.budget(budget.id)}/edit`,
    pages.bankAccount(bank.id),
    pages.bankAccount('forecast'),
    pages.bankTransaction(line.id),
    `${statements.profitAndLoss.report.page}?by=vessel&against=year-before`,
  ];
}
