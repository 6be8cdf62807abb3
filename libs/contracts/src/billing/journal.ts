import { z } from 'zod';
import { computed, flag, id, percentage, Person, plainDate, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { overDays, report, reportFields } from '../platform/reports';
import { withUpdatedSince } from '../platform/updated-since';
import { LedgerAccount, PostingRole } from './billing-settings';
import { ofTheBooks, TaxRow } from './financial-reports';

export const JournalLine = z.object({
  id: z.string(),
  entryId: id.describe('The lines of one entry balance'),
  date: plainDate,
  kind: z.string(),
  documentNumber: z.string(),
  documentPage: z.string(),
  partyName: z.string().nullable(),
  account: PostingRole,
  accountId: id,
  accountCode: z.string().describe('As it was exported, or else as it is set now'),
  accountName: z.string(),
  taxRate: computed.nullable(),
  debit: computed,
  credit: computed,
  currency: z.string().nullable(),
  foreignAmount: computed.nullable().describe("In the document's currency. Negative for a credit"),
  exportId: id.nullable(),
  description: z.string().nullable(),
  divisionName: z.string().nullable(),
  vesselName: z.string().nullable(),
  assetName: z.string().nullable(),
  workOrderNumber: z.string().nullable(),
  jobNumber: z.string().nullable(),
  contractNumber: z.string().nullable(),
});
export type JournalLine = z.infer<typeof JournalLine>;

export const JournalExport = z.object({
  ...recordFields,
  number: z.string(),
  through: plainDate,
  lineCount: z.int(),
  debit: computed,
  credit: computed,
  exportedBy: Person,
});
export type JournalExport = z.infer<typeof JournalExport>;

const sides = [
  { header: 'Debit', field: 'debit', type: 'amount' },
  { header: 'Credit', field: 'credit', type: 'amount' },
] as const;

export const journal = {
  lines: withUpdatedSince(
    report({
      ...ofTheBooks,
      name: 'journal',
      title: 'Journal',
      question: 'What was booked, and what has the accounting system not had yet?',
      summary: 'List the journal. With an exportId and a format, this is the file for the accounting system',
      subject: 'billing.journal.lines',
      page: '/dashboard/billing/journal',
      pagedByKey: true,
      input: z.object({
        ...listFields(['date'], 'date'),
        exportId: id.optional(),
        exported: flag.optional(),
        account: LedgerAccount.optional(),
        purchaseOrderId: id.optional(),
        spendOnly: flag.optional().describe('Only the lines that make up what is booked of orders, as Spend has it'),
        taxRate: percentage.optional(),
        taxedOn: TaxRow.shape.side.optional().describe('With taxRate, the lines behind a row of the tax summary'),
        ...overDays,
      }),
      output: pageOf(JournalLine).extend({ ...reportFields, totals: z.object({ debit: computed, credit: computed }) }),
      columns: [
        { header: 'Entry', field: 'entryId', leftOutOf: ['pdf'] },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Document', field: 'documentNumber' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Customer or vendor', field: 'partyName' },
        { header: 'Account', field: 'accountCode' },
        { header: 'Account name', field: 'accountName' },
        { header: 'Tax rate', field: 'taxRate', type: 'number' },
        ...sides,
        { header: 'Currency', field: 'currency', leftOutOf: ['pdf'] },
        { header: 'Amount in currency', field: 'foreignAmount', type: 'number', leftOutOf: ['pdf'] },
        { header: 'Description', field: 'description', leftOutOf: ['pdf'] },
        { header: 'Division', field: 'divisionName', leftOutOf: ['pdf'] },
        { header: 'Vessel', field: 'vesselName', leftOutOf: ['pdf'] },
        { header: 'Asset', field: 'assetName', leftOutOf: ['pdf'] },
        { header: 'Work order', field: 'workOrderNumber', leftOutOf: ['pdf'] },
        { header: 'Job', field: 'jobNumber', leftOutOf: ['pdf'] },
        { header: 'Contract', field: 'contractNumber', leftOutOf: ['pdf'] },
      ],
      totals: sides,
    }),
  ),
  exports: query({
    summary: 'List the exports of the journal',
    path: '/journal-exports',
    subject: 'billing.journal.exports',
    access: 'finance.read',
    input: z.object(listFields(['number'], '-number')),
    output: pageOf(JournalExport),
    shows: ['Books'],
  }),
  export: command({
    summary: 'Mark all that has not been exported, up to and including a day, as one export',
    path: '/journal-exports',
    subject: 'billing.journal.export',
    access: 'finance.write',
    input: z.object({ through: plainDate.optional().describe('Today when left out') }),
    output: JournalExport,
    touches: ['Books'],
    creates: true,
    deadlineMs: 60_000,
  }),
};
