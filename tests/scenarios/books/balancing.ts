import { financialReports, statements, stock } from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import type { Member } from '@fairlead/testing';

/** The balance sheet balances, and each control account equals its own ledger. */
export async function expectBooksToBalance(admin: Member) {
  const { items, totals } = await admin.call(statements.balanceSheet, { limit: 500 });
  const on = (code) => items.find((row) => row.code === code)?.amount ?? '0.00';
  expect({
    assets: totals.assets,
    receivables: on('1200'),
    payables: on('2000'),
    stock: on('1400'),
  }).toEqual({
    assets: sum([totals.liabilities, totals.equity]).toFixed(2),
    receivables: (await admin.call(financialReports.receivableAgeing, {})).totals.balance,
    payables: (await admin.call(financialReports.payableAgeing, {})).totals.balance,
    stock: (await admin.call(stock.balances, { limit: 1 })).totals.value,
  });
}
