import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { atVersion, byId, computed, id, nothing, plainDate, text } from '../platform/fields';
import { importOptions } from '../platform/imports';
import { listFields, MAX_PAGE_SIZE, pageOf } from '../platform/lists';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';
import { command, query, upload } from '../platform/operation';

export const MAX_STATEMENT_BYTES = 10 * 1024 * 1024;
export const MAX_STATEMENT_LINES = 5000;

/** What a column of a bank's CSV file can hold. */
export const bankColumns = {
  date: 'Date',
  amount: 'Amount',
  paidIn: 'Paid in',
  paidOut: 'Paid out',
  direction: 'Debit or credit',
  name: 'Name',
  text: 'Description',
  reference: "The bank's reference",
  balance: 'Balance',
  account: 'Our account number',
  currency: 'Currency',
} as const;
export type BankColumn = keyof typeof bankColumns;

export const BankRule = z.object({
  id,
  text: z.string().describe('A line that holds these words goes to the account'),
  accountId: id,
  accountName: z.string(),
  assetId: id.nullable(),
  divisionId: id.nullable(),
});
export type BankRule = z.infer<typeof BankRule>;

export const BankAccount = Master.extend({
  kind: z.enum(['bank', 'cash']),
  currency: z.string(),
  number: z.string().nullable(),
  accountId: id.describe('Its account in the chart'),
  rules: z.array(BankRule),
});
export type BankAccount = z.infer<typeof BankAccount>;

export const bankAccounts = masterOperations({
  noun: 'bank-account',
  service: 'billing',
  read: 'bank.read',
  write: 'bank.write',
  addingClosedTo: 'those-limited',
  tags: ['Bank'],
  record: BankAccount,
  draft: MasterDraft.extend({
    kind: BankAccount.shape.kind.optional(),
    currency: currencyCode.optional().describe('The base currency when left out. It is fixed once it has been used'),
    number: text(50).nullish().describe('The IBAN or number that its statements bear'),
    accountId: id.nullish().describe('An asset account of the chart. One is added when left out'),
  }),
  columns: masterColumns('bank account', [
    { header: 'Currency', field: 'currency', hint: 'Its currency' },
    { header: 'Number', field: 'number', hint: 'Its IBAN or number' },
  ]),
});

export const BankStatement = z.object({
  id,
  from: plainDate,
  to: plainDate,
  reference: z.string().nullable(),
  fileName: z.string().nullable(),
  opening: computed.nullable(),
  closing: computed.nullable(),
  lineCount: z.int().describe('Those that it added'),
  gap: computed.nullable().describe('By how much it opens away from where the one before it closed'),
});
export type BankStatement = z.infer<typeof BankStatement>;

/** A document's amount on a bank account that no bank line has been matched to. */
export const BookLine = z.object({
  id: id.describe("The document's"),
  date: plainDate,
  number: z.string(),
  page: z.string(),
  name: z.string().nullable(),
  amount: computed.describe("In the account's currency. Negative when paid out"),
});
export type BookLine = z.infer<typeof BookLine>;

export const Reconciliation = z.object({
  asOf: plainDate,
  currency: z.string(),
  bank: computed.nullable().describe('Null until a statement has given a balance'),
  books: computed,
  notInBooks: computed.describe('Bank lines that are not matched, or whose documents have a later date'),
  notInBooksCount: z.int(),
  notAtBank: computed.describe('Payments and entries that no bank line is matched to'),
  notAtBankLines: z.array(BookLine).describe(`The latest ${MAX_PAGE_SIZE}`),
  notAtBankCount: z.int(),
  openingDifference: computed.describe('The first statement opens at this much more than the books did'),
  gaps: z.array(z.object({ from: plainDate, to: plainDate, amount: computed })),
  unexplained: computed,
});
export type Reconciliation = z.infer<typeof Reconciliation>;

const csvOptions = importOptions.pick({ encoding: true, headerRow: true, decimalMark: true, dateOrder: true });
const reading = { access: 'bank.read', shows: ['Bank', 'Books'] } as const;
const writing = { access: 'bank.write', closedTo: 'those-limited', touches: ['Bank'] } as const;

export const bankStatements = {
  list: query({
    ...reading,
    summary: "List an account's statements, with the gaps between them",
    path: '/bank-accounts/:id/statements',
    subject: 'billing.bank-statement.list',
    input: byId.extend(listFields(['to'], '-to')),
    output: pageOf(BankStatement),
  }),
  import: upload({
    ...writing,
    summary: 'Import statements as camt.053, camt.052, MT940, OFX, CSV or xlsx. Lines that are known are passed over',
    path: '/bank-accounts/:id/statements',
    subject: 'billing.bank-statement.import',
    input: byId.extend({
      ...csvOptions.shape,
      fileName: importOptions.shape.fileName,
      columns: text(2000)
        .optional()
        .describe(
          `What each column of a sheet holds, as in date,,amount,text. It is remembered. Of ${Object.keys(bankColumns).join(', ')}`,
        ),
    }),
    output: z.object({
      statements: z.int(),
      added: z.int(),
      known: z.int(),
      amount: computed.describe('Of those added'),
    }),
    maxBytes: MAX_STATEMENT_BYTES,
    creates: true,
    deadlineMs: 60_000,
  }),
  columns: upload({
    ...writing,
    summary: "See the columns of a bank's sheet, and what they seem to hold",
    path: '/bank-accounts/:id/statements/columns',
    subject: 'billing.bank-statement.columns',
    input: byId.extend(csvOptions.shape),
    output: z.object({
      headerRow: z.int(),
      columns: z.array(z.object({ header: z.string(), field: z.string().nullable(), samples: z.array(z.string()) })),
    }),
    maxBytes: MAX_STATEMENT_BYTES,
    touches: [],
  }),
  takeBack: command({
    ...writing,
    summary: 'Remove what the latest file added, while none of its lines is matched',
    path: '/bank-accounts/:id/statements/take-back',
    subject: 'billing.bank-statement.take-back',
    input: atVersion,
    output: z.object({ removed: z.int() }),
    deadlineMs: 60_000,
  }),
  reconciliation: query({
    ...reading,
    summary: "Set the bank's balance against the books, with each difference",
    path: '/bank-accounts/:id/reconciliation',
    subject: 'billing.bank-statement.reconciliation',
    input: byId.extend({ asOf: plainDate.optional() }),
    output: Reconciliation,
  }),
  forgetRule: command({
    ...writing,
    summary: 'Forget one rule for bank lines',
    path: '/bank-accounts/:id/rules/:ruleId/forget',
    subject: 'billing.bank-statement.forget-rule',
    input: byId.extend({ ruleId: id }),
    output: BankAccount,
  }),
};

export const ForecastWeek = z.object({
  from: plainDate,
  to: plainDate,
  receivables: computed,
  work: computed.describe('Work that is done and not invoiced, booked work, and recurring charges'),
  payables: computed.describe('Negative, as orders are'),
  orders: computed,
  closing: computed,
});
export type ForecastWeek = z.infer<typeof ForecastWeek>;

export const cashForecast = {
  get: query({
    summary: 'Forecast the cash of all accounts for 13 weeks, in the base currency',
    path: '/cash-forecast',
    subject: 'billing.cash-forecast.get',
    access: 'bank.read',
    input: nothing,
    output: z.object({
      opening: computed,
      weeks: z.array(ForecastWeek),
      leftOut: z.array(z.string()).describe('What could not be priced, in words'),
    }),
    shows: ['Books', 'Bank', 'PurchaseOrder', 'Job'],
    deadlineMs: 120_000,
  }),
  bookedWork: query({
    summary: 'List the days for which vessels and plant are booked on jobs with a contract',
    subject: 'marine.billable-work.booked',
    access: 'internal',
    input: z.object({ from: plainDate, to: plainDate }),
    output: z.array(z.object({ contractId: id, jobNumber: z.string(), assetId: id, from: plainDate, to: plainDate })),
  }),
};
