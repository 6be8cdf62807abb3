import { z } from 'zod';
import { description } from '../billing/fields';
import {
  atVersion,
  byId,
  code,
  computed,
  dateRange,
  figure,
  flag,
  id,
  linesOf,
  plainDate,
  reason,
  recordFields,
  signedFigure,
  text,
} from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const Recurrence = z.enum(['month', 'quarter', 'year']);
export type Recurrence = z.infer<typeof Recurrence>;

export const JournalEntryRow = z.object({
  ...recordFields,
  number: z.string(),
  date: plainDate,
  description: z.string(),
  origin: z.enum(['hand', 'repeat', 'opening', 'bank']),
  status: z.enum(['posted', 'reversed']),
  total: computed,
  reversesOn: plainDate.nullable().describe('The day on which it turns itself back'),
  repeatEvery: Recurrence.nullable(),
  repeatUntil: plainDate.nullable(),
  nextOn: plainDate.nullable().describe('When it is next posted again'),
});
export type JournalEntryRow = z.infer<typeof JournalEntryRow>;

export const JournalEntry = JournalEntryRow.extend({
  reason: z.string().nullable().describe('Why it was reversed'),
  repeatOf: z.object({ id, number: z.string() }).nullable(),
  lines: z.array(
    z.object({
      id,
      accountId: id,
      accountCode: z.string(),
      accountName: z.string(),
      description: z.string().nullable(),
      debit: computed,
      credit: computed,
      currency: z.string().nullable().describe('Of a bank account that is not in the base currency'),
      foreignAmount: computed.nullable(),
      divisionId: id.nullable(),
      divisionName: z.string().nullable(),
      assetId: id.nullable(),
      assetName: z.string().nullable(),
      jobId: id.nullable(),
      jobNumber: z.string().nullable(),
    }),
  ),
});
export type JournalEntry = z.infer<typeof JournalEntry>;

export const EntryLineDraft = z
  .object({
    accountId: id,
    debit: figure.nullish(),
    credit: figure.nullish(),
    description: text(300).nullish(),
    foreignAmount: figure
      .nullish()
      .describe("On a foreign bank account, in its currency. At the day's rate when left out"),
    divisionId: id.nullish().describe("The job's or the asset's when left out"),
    assetId: id.nullish().describe('The vessel or asset that it is for'),
    jobId: id.nullish(),
  })
  .refine(({ debit, credit }) => Number(debit ?? 0) > 0 !== Number(credit ?? 0) > 0, {
    error: 'Give either a debit or a credit',
    path: ['debit'],
  });
export type EntryLineDraft = z.infer<typeof EntryLineDraft>;

export const EntryDraft = z.object({
  description,
  date: plainDate.optional(),
  reverseNextMonth: z.boolean().optional().describe('It is turned back on the first day of the next month'),
  repeatEvery: Recurrence.nullish(),
  repeatUntil: plainDate.nullish().describe('It goes on until it is stopped when left out'),
  lines: linesOf(EntryLineDraft),
});
export type EntryDraft = z.infer<typeof EntryDraft>;

const writing = {
  access: 'journal-entry.post',
  closedTo: 'those-limited',
  output: JournalEntry,
  touches: ['Books', 'Bank'],
} as const;

export const journalEntries = {
  list: query({
    summary: 'List the entries that were made by hand, as opening balances, or from bank lines',
    path: '/journal-entries',
    subject: 'billing.journal-entry.list',
    access: 'finance.read',
    input: z.object({
      ...listFields(['date', 'number'], '-date'),
      origin: JournalEntryRow.shape.origin.optional(),
      repeating: flag.optional(),
      ...dateRange.shape,
    }),
    output: pageOf(JournalEntryRow),
    shows: ['Books'],
    sheet: {
      name: 'journal-entries',
      columns: [
        { header: 'Entry', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Description', field: 'description' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Total', field: 'total', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: 'Get one journal entry',
    path: '/journal-entries/:id',
    subject: 'billing.journal-entry.get',
    access: 'finance.read',
    input: byId,
    output: JournalEntry,
    shows: ['Books', 'LedgerAccount'],
  }),
  post: command({
    ...writing,
    summary: 'Post an entry, in the base currency. It must balance, and never changes',
    path: '/journal-entries',
    subject: 'billing.journal-entry.post',
    input: EntryDraft,
    creates: true,
  }),
  reverse: command({
    ...writing,
    summary: 'Undo an entry on its own day, or on the first open day if that is locked',
    path: '/journal-entries/:id/reverse',
    subject: 'billing.journal-entry.reverse',
    input: atVersion.extend({ reason }),
  }),
  stop: command({
    ...writing,
    summary: 'Stop an entry from being posted again',
    path: '/journal-entries/:id/stop',
    subject: 'billing.journal-entry.stop',
    input: atVersion,
  }),
};

export const openingBalanceImport = importKind({
  name: 'opening-balances',
  service: 'billing',
  access: 'journal-entry.post',
  touches: ['Books', 'Bank'],
  exportedWith: 'finance.read',
  columns: [
    { header: 'Account', field: 'accountCode', aliases: ['account code', 'code'], hint: "An account's code" },
    { header: 'Date', field: 'date', type: 'date', hint: 'The last day of the books that you leave' },
    { header: 'Debit', field: 'debit', type: 'number', hint: 'In the base currency' },
    { header: 'Credit', field: 'credit', type: 'number', hint: 'In the base currency' },
    {
      header: 'Amount in currency',
      field: 'foreignAmount',
      type: 'number',
      hint: 'For a bank account in another currency',
    },
  ],
  row: z.object({
    accountCode: code,
    date: plainDate,
    debit: signedFigure.nullish(),
    credit: signedFigure.nullish(),
    foreignAmount: signedFigure.nullish(),
  }),
  options: importOptions,
});
