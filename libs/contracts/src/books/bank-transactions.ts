import { z } from 'zod';
import { Allocation, BOOKS, DocumentLink } from '../billing/fields';
import {
  atVersion,
  byId,
  computed,
  dateRange,
  id,
  MAX_LINES,
  plainDate,
  recordFields,
  signedFigure,
  text,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { BookLine } from './bank-accounts';

/** What a bank line is. Its parts must add up to the line. */
export const BankMatch = z.object({
  documentIds: z.array(id).max(MAX_LINES).optional().describe('Payments and entries that are in the books already'),
  allocations: z
    .array(Allocation)
    .max(MAX_LINES)
    .optional()
    .describe("One party's invoices or bills, in their own currency. A payment is posted for them"),
  customerId: id.nullish().describe('For a payment on account'),
  vendorId: id.nullish(),
  transferAccountId: id.nullish().describe('Our own account that the money came from or went to'),
  counterpartId: id.nullish().describe("The line on that account's statement, which is matched too"),
  accountId: id.nullish().describe("Where the rest goes, such as the bank's charges"),
  accountAmount: signedFigure
    .nullish()
    .describe('That rest, negative for a charge. Needed only beside a payment in another currency'),
  assetId: id.nullish(),
  divisionId: id.nullish(),
});
export type BankMatch = z.infer<typeof BankMatch>;

export const Suggestion = z.object({
  sure: z.boolean(),
  summary: z.string().describe('What would be posted, in words'),
  why: z.string(),
  match: BankMatch,
});
export type Suggestion = z.infer<typeof Suggestion>;

export const BankTransaction = z.object({
  ...recordFields,
  bankAccountId: id,
  date: plainDate,
  amount: computed.describe('Negative when paid out'),
  currency: z.string(),
  name: z.string().nullable(),
  counterAccount: z.string().nullable(),
  text: z.string(),
  foreignCurrency: z.string().nullable(),
  foreignAmount: computed.nullable(),
  status: z.enum(['unmatched', 'matched']),
  matchedTo: z.array(DocumentLink),
  suggestion: Suggestion.nullable(),
});
export type BankTransaction = z.infer<typeof BankTransaction>;

export const MAX_CONFIRMED_AT_ONCE = 200;

const reading = { access: 'bank.read', shows: ['Bank', 'Books'] } as const;
const writing = { access: 'bank.write', closedTo: 'those-limited', touches: [...BOOKS, 'Bank'] } as const;

export const bankTransactions = {
  list: query({
    ...reading,
    summary: 'List the lines of bank statements, each with the match that is suggested for it',
    path: '/bank-transactions',
    subject: 'billing.bank-transaction.list',
    input: z.object({
      ...listFields(['date', 'amount'], 'date'),
      bankAccountId: id.optional(),
      status: BankTransaction.shape.status.optional(),
      ...dateRange.shape,
    }),
    output: pageOf(BankTransaction),
    sheet: {
      name: 'bank-transactions',
      columns: [
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Name', field: 'name' },
        { header: 'Description', field: 'text' },
        { header: 'Currency', field: 'currency' },
        { header: 'Amount', field: 'amount', type: 'number' },
        { header: 'Status', field: 'status', type: 'word' },
      ],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one bank line, with the payments and entries that it could be',
    path: '/bank-transactions/:id',
    subject: 'billing.bank-transaction.get',
    input: byId,
    output: BankTransaction.extend({ inBooks: z.array(BookLine) }),
  }),
  match: command({
    ...writing,
    summary: 'Say what a bank line is, and post whatever the books lack of it',
    path: '/bank-transactions/:id/match',
    subject: 'billing.bank-transaction.match',
    input: BankMatch.extend({
      ...atVersion.shape,
      rememberText: text(100)
        .min(3, 'At least 3 characters')
        .nullish()
        .describe('Lines with these words go to the same account'),
    }),
    output: BankTransaction,
  }),
  unmatch: command({
    ...writing,
    summary: 'Undo a match, and reverse what it posted',
    path: '/bank-transactions/:id/unmatch',
    subject: 'billing.bank-transaction.unmatch',
    input: atVersion,
    output: BankTransaction,
  }),
  confirmSure: command({
    ...writing,
    summary: `Confirm the sure suggestions of an account, up to ${MAX_CONFIRMED_AT_ONCE} at a time`,
    path: '/bank-accounts/:id/confirm-sure',
    subject: 'billing.bank-transaction.confirm-sure',
    input: byId,
    output: z.object({ matched: z.int(), refused: z.array(z.object({ id, detail: z.string() })), more: z.boolean() }),
    deadlineMs: 120_000,
  }),
};
