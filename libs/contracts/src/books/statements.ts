import { z } from 'zod';
import { ofTheBooks } from '../billing/financial-reports';
import { journal, JournalLine } from '../billing/journal';
import { Narrowing, rowId } from '../platform/breakdowns';
import { computed, id, plainDate, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { onADay, overDays, report, ReportDates, reportFields } from '../platform/reports';
import type { SheetColumn } from '../platform/sheets';
import { AccountType } from './chart';

/** Further vessels, divisions or jobs share one last column. */
export const MAX_STATEMENT_COLUMNS = 250;
export const OTHER_COLUMNS = 'others';
/** The id of the balance sheet's row for the result of the year so far, which is no account. */
export const RESULT_ROW = 'result';

const ofAnAccount = {
  id: z.string().describe("The account's"),
  code: z.string(),
  name: z.string(),
  type: AccountType,
  group: z.string().nullable(),
  compared: computed.nullable().describe('The same figure for the other period'),
};

export const StatementRow = z.object({
  ...ofAnAccount,
  amount: computed.describe('Positive on its usual side'),
  amounts: z.record(z.string(), computed).describe('By the id of each column'),
});
export type StatementRow = z.infer<typeof StatementRow>;

export const TrialRow = z.object({
  ...ofAnAccount,
  opening: computed.describe('A debit is positive'),
  debit: computed,
  credit: computed,
  closing: computed,
});
export type TrialRow = z.infer<typeof TrialRow>;

export const LedgerLine = JournalLine.extend({ balance: computed.describe('After this line. A debit is positive') });
export type LedgerLine = z.infer<typeof LedgerLine>;

const inOrder = listFields(['code'], 'code');
const dimensions = { vesselAssetId: rowId, divisionId: rowId, jobId: rowId };
const against = z.enum(['year-before', 'period-before']).optional().describe('In place of the days to compare with');
const comparing = { against, compareFrom: plainDate.optional(), compareTo: plainDate.optional() };
const answering = { ...reportFields, comparedDates: ReportDates.nullable(), narrowedTo: z.array(Narrowing) };
const ofStatements = { ...ofTheBooks, shows: ['Books', 'LedgerAccount', 'BillingSettings'] } as const;

const amountColumn = (header: string, field: string): SheetColumn => ({ header, field, type: 'amount' });
const accountColumns: SheetColumn[] = [
  { header: 'Account', field: 'code' },
  { header: 'Name', field: 'name' },
  { header: 'Type', field: 'type', type: 'word' },
  { header: 'Group', field: 'group' },
];
const [debit, credit] = [amountColumn('Debit', 'debit'), amountColumn('Credit', 'credit')];
const [opening, closing] = [amountColumn('Opening', 'opening'), amountColumn('Closing', 'closing')];

const Result = z.object({ income: computed, expenses: computed, profit: computed });
const Position = z.object({ assets: computed, liabilities: computed, equity: computed });

export const statements = {
  profitAndLoss: report({
    ...ofStatements,
    name: 'profit-and-loss',
    title: 'Profit and loss',
    question: 'What did we earn, and where?',
    summary: 'Sum income and expenses by account. With no dates, for the financial year to date',
    input: z.object({
      ...inOrder,
      ...overDays,
      ...comparing,
      ...dimensions,
      by: z.literal(['account', 'vessel', 'division', 'job']).default('account').describe('What its columns are'),
    }),
    output: pageOf(StatementRow).extend({
      ...answering,
      totals: Result,
      comparedTotals: Result.nullable(),
      columns: z.array(Result.extend({ id: z.string(), name: z.string() })),
    }),
    columns: [...accountColumns, amountColumn('Amount', 'amount')],
    totals: [amountColumn('Income', 'income'), amountColumn('Expenses', 'expenses'), amountColumn('Profit', 'profit')],
  }),
  balanceSheet: report({
    ...ofStatements,
    name: 'balance-sheet',
    title: 'Balance sheet',
    question: 'What do we own, and what do we owe?',
    summary: 'Sum assets, liabilities and equity at the end of a day. The result of earlier years is in equity',
    input: z.object({ ...inOrder, ...onADay, against, compareTo: plainDate.optional() }),
    output: pageOf(StatementRow).extend({
      ...answering,
      yearFrom: plainDate.describe('The first day of the financial year'),
      totals: Position,
      comparedTotals: Position.nullable(),
    }),
    columns: [...accountColumns, amountColumn('Balance', 'amount')],
    totals: [
      amountColumn('Assets', 'assets'),
      amountColumn('Liabilities', 'liabilities'),
      amountColumn('Equity', 'equity'),
    ],
  }),
  trialBalance: report({
    ...ofStatements,
    name: 'trial-balance',
    title: 'Trial balance',
    question: 'What stands on each account, and do the debits equal the credits?',
    summary: "List each account's opening balance, debits, credits and closing balance",
    input: z.object({ ...inOrder, ...overDays, ...comparing }),
    output: pageOf(TrialRow).extend({ ...answering, totals: z.object({ debit: computed, credit: computed }) }),
    columns: [...accountColumns, opening, debit, credit, closing],
    totals: [debit, credit],
  }),
  generalLedger: report({
    ...ofStatements,
    name: 'general-ledger',
    title: 'General ledger',
    question: 'Which lines make up this figure?',
    summary: 'List the lines of an account, a group or a type of account, with a running balance',
    input: z.object({
      ...listFields(['date'], 'date'),
      ...overDays,
      ...dimensions,
      accountId: id.optional(),
      group: text(100).optional(),
      type: z
        .enum([...AccountType.options, 'result'])
        .optional()
        .describe('result is income and expenses together'),
    }),
    output: pageOf(LedgerLine).extend({
      ...reportFields,
      narrowedTo: z.array(Narrowing),
      totals: z.object({ opening: computed, debit: computed, credit: computed, closing: computed }),
    }),
    columns: [...journal.lines.report.columns, amountColumn('Balance', 'balance')],
    totals: [opening, debit, credit, closing],
  }),
};
