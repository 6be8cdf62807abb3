import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { breakdown, particular, rowId, summed, unexported } from '../platform/breakdowns';
import { byId, computed, id, plainDate } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { download, query } from '../platform/operation';
import { onADay, overDays, report, type Report, reportFields } from '../platform/reports';

export const ageingBands = {
  notDue: 'Not due',
  days1To30: '1–30',
  days31To60: '31–60',
  days61To90: '61–90',
  over90: 'Over 90',
  credit: 'Unapplied credit',
  balance: 'Balance',
} as const;

export type AgeingBand = keyof typeof ageingBands;

export const AgeingFigures = z.object({
  notDue: computed,
  days1To30: computed,
  days31To60: computed,
  days61To90: computed,
  over90: computed,
  credit: computed.describe('Negative'),
  balance: computed.describe('The sum of the others'),
});
export type AgeingFigures = z.infer<typeof AgeingFigures>;

export const AgeingRow = AgeingFigures.extend({
  id,
  name: z.string(),
  held: computed.describe('The part of it that is on bills which are held now'),
});
export type AgeingRow = z.infer<typeof AgeingRow>;

const ageingInput = z.object({
  ...listFields(['name', 'balance', 'over90'], '-balance'),
  ...onADay,
  currency: currencyCode.optional().describe('Only what is in this currency. Otherwise all, at the rates booked'),
  partyId: id.optional().describe('One customer or vendor'),
});
const Ageing = pageOf(AgeingRow).extend({ ...reportFields, totals: AgeingFigures });

const reading = { access: 'finance.read', shows: ['Books'] } as const;
export const ofTheBooks = { ...reading, service: 'billing', area: 'finance' } as const;

function ageing(
  side: 'receivable' | 'payable',
  { party, title, question }: Record<'party' | 'title' | 'question', string>,
): Report<typeof ageingInput, typeof Ageing> {
  const bands = Object.entries(ageingBands).map(([field, header]) => ({ header, field, type: 'amount' as const }));
  return report({
    ...ofTheBooks,
    name: `${side}-ageing`,
    title,
    question,
    summary: `Age what is ${side}, as of any day`,
    page: `/dashboard/billing/${side}s`,
    input: ageingInput,
    output: Ageing,
    columns: [{ header: party, field: 'name' }, ...bands],
    totals: bands,
  });
}

export const StatementLine = z.object({
  id: z.string(),
  date: plainDate,
  kind: z.string(),
  number: z.string(),
  page: z.string(),
  dueOn: plainDate.nullable(),
  amount: computed.describe('Negative for what lessens the debt'),
  balance: computed,
});
export type StatementLine = z.infer<typeof StatementLine>;

export const Statement = z.object({
  from: plainDate,
  to: plainDate,
  accounts: z
    .array(z.object({ currency: z.string(), opening: computed, lines: z.array(StatementLine), ageing: AgeingFigures }))
    .describe('One for each currency'),
});
export type Statement = z.infer<typeof Statement>;

const statementInput = byId.extend({
  from: plainDate.optional().describe('Three months before the last day when left out'),
  to: plainDate.optional(),
});

export const TaxRow = z.object({
  id: z.string(),
  side: z.enum(['sales', 'purchases']),
  rate: computed,
  net: computed,
  tax: computed,
});
export type TaxRow = z.infer<typeof TaxRow>;

export const OwedRow = z.object({
  id,
  number: z.string(),
  page: z.string(),
  kind: z.enum(['bill', 'credit-note', 'payment']),
  vendorName: z.string(),
  vendorNumber: z.string().nullable(),
  date: plainDate,
  dueOn: plainDate.nullable(),
  daysOverdue: z.int(),
  held: z.boolean().describe("It differs from its order, and can't be paid yet"),
  balance: computed.describe('At the end of that day. Negative for credit'),
});
export type OwedRow = z.infer<typeof OwedRow>;

export const financialReports = {
  receivableAgeing: ageing('receivable', {
    party: 'Customer',
    title: 'Receivables',
    question: 'Who owes us, and for how long?',
  }),
  payableAgeing: ageing('payable', {
    party: 'Vendor',
    title: 'Payables',
    question: 'Whom do we owe, and for how long?',
  }),
  owedToVendors: report({
    ...ofTheBooks,
    name: 'owed-to-vendors',
    title: 'Owed to vendors',
    question: 'Which bills are open, and which of them are held?',
    summary: 'List the bills and the credit behind the payables, with their balances on any day',
    page: '/dashboard/billing/payables/owed',
    input: ageingInput.extend(listFields(['dueOn', 'balance', 'vendorName'], 'dueOn')),
    output: pageOf(OwedRow).extend({ ...reportFields, totals: z.object({ balance: computed, held: computed }) }),
    columns: [
      { header: 'Number', field: 'number' },
      { header: 'Kind', field: 'kind', type: 'word' },
      { header: 'Vendor', field: 'vendorName' },
      { header: 'Their number', field: 'vendorNumber' },
      { header: 'Date', field: 'date', type: 'date' },
      { header: 'Due', field: 'dueOn', type: 'date' },
      { header: 'Held', field: 'held', type: 'yes-no' },
      { header: 'Balance', field: 'balance', type: 'amount' },
    ],
    totals: [
      { header: 'Balance', field: 'balance', type: 'amount' },
      { header: 'Held', field: 'held', type: 'amount' },
    ],
  }),
  statement: query({
    ...reading,
    summary: "Get a customer's statement",
    path: '/customers/:id/statement',
    subject: 'billing.report.statement',
    input: statementInput,
    output: Statement,
  }),
  statementPdf: download({
    summary: "Download a customer's statement as a PDF",
    path: '/customers/:id/statement/pdf',
    subject: 'billing.report.statement-pdf',
    access: 'finance.read',
    input: statementInput,
    output: StoredFile,
  }),
  taxSummary: report({
    ...ofTheBooks,
    name: 'tax-summary',
    title: 'Tax summary',
    question: 'What goes on the tax return?',
    summary: 'Sum net and tax for each rate, on sales and on purchases, in the base currency',
    page: '/dashboard/billing/tax',
    input: z.object({ ...listFields(['side', 'rate'], '-side'), ...overDays }),
    output: pageOf(TaxRow).extend({
      ...reportFields,
      totals: z.object({ charged: computed, paid: computed, due: computed }),
    }),
    columns: [
      { header: 'On', field: 'side', type: 'word' },
      { header: 'Rate', field: 'rate', type: 'number' },
      { header: 'Net', field: 'net', type: 'amount' },
      { header: 'Tax', field: 'tax', type: 'amount' },
    ],
    totals: [
      { header: 'Charged', field: 'charged', type: 'amount' },
      { header: 'Paid', field: 'paid', type: 'amount' },
      { header: 'Due', field: 'due', type: 'amount' },
    ],
  }),
  revenue: breakdown({
    ...ofTheBooks,
    name: 'revenue',
    title: 'Revenue',
    question: 'Where does the money come from?',
    summary: 'Sum revenue by customer, contract or vessel: net, less credit notes, in the base currency',
    page: '/dashboard/billing/revenue',
    by: ['customer', 'contract', 'vessel', 'month', 'invoice'],
    headings: { customer: 'Name', contract: 'Name', vessel: 'Name' },
    filters: { ...overDays, divisionId: rowId, customerId: rowId, contractId: rowId, assetId: rowId, jobId: rowId },
    figures: { revenue: summed.amount('Revenue') },
    particulars: {
      recordId: {
        ...unexported(['customer', 'contract', 'vessel', 'invoice']),
        schema: id.nullable().describe('Null for revenue that names no contract or vessel'),
      },
      date: particular('Date', ['invoice'], 'date'),
      customerName: particular('Customer', ['invoice']),
    },
    sort: '-revenue',
  }),
};
