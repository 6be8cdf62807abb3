import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { byId, computed, id, plainDate } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { download, query, type Query } from '../platform/operation';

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

export const AgeingRow = AgeingFigures.extend({ id, name: z.string() });
export type AgeingRow = z.infer<typeof AgeingRow>;

const ageingInput = z.object({
  ...listFields(['name', 'balance', 'over90'], '-balance'),
  asOf: plainDate.optional().describe('The end of this day. Today when left out'),
  currency: currencyCode.optional().describe('Only what is in this currency. Otherwise all, at the rates booked'),
  partyId: id.optional().describe('One customer or vendor'),
});
const Ageing = pageOf(AgeingRow).extend({ currency: z.string(), totals: AgeingFigures });

const reading = { access: 'finance.read', shows: ['Books'] } as const;
const period = { from: plainDate.optional(), to: plainDate.optional() };

function ageing(side: 'receivable' | 'payable', party: string): Query<typeof ageingInput, typeof Ageing> {
  return query({
    ...reading,
    summary: `Age what is ${side}, as of any day`,
    path: `/reports/${side}-ageing`,
    subject: `billing.report.${side}-ageing`,
    input: ageingInput,
    output: Ageing,
    sheet: {
      name: `${side}-ageing`,
      columns: [
        { header: party, field: 'name' },
        ...Object.entries(ageingBands).map(([field, header]) => ({ header, field, type: 'number' as const })),
      ],
    },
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

export const RevenueBy = z.enum(['customer', 'contract', 'vessel']);
export type RevenueBy = z.infer<typeof RevenueBy>;

export const RevenueRow = z.object({
  id: z.string(),
  recordId: id.nullable().describe('Null for revenue that names no contract or vessel'),
  name: z.string(),
  revenue: computed,
});
export type RevenueRow = z.infer<typeof RevenueRow>;

export const financialReports = {
  receivableAgeing: ageing('receivable', 'Customer'),
  payableAgeing: ageing('payable', 'Vendor'),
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
  taxSummary: query({
    ...reading,
    summary: 'Sum net and tax for each rate, on sales and on purchases, in the base currency',
    path: '/reports/tax-summary',
    subject: 'billing.report.tax-summary',
    input: z.object({ ...listFields(['side', 'rate'], '-side'), ...period }),
    output: pageOf(TaxRow).extend({ totals: z.object({ charged: computed, paid: computed, due: computed }) }),
    sheet: {
      name: 'tax-summary',
      columns: [
        { header: 'On', field: 'side', type: 'word' },
        { header: 'Rate', field: 'rate', type: 'number' },
        { header: 'Net', field: 'net', type: 'number' },
        { header: 'Tax', field: 'tax', type: 'number' },
      ],
    },
  }),
  revenue: query({
    ...reading,
    summary: 'Sum revenue by customer, contract or vessel: net, less credit notes, in the base currency',
    path: '/reports/revenue',
    subject: 'billing.report.revenue',
    input: z.object({ ...listFields(['name', 'revenue'], '-revenue'), ...period, by: RevenueBy.default('customer') }),
    output: pageOf(RevenueRow).extend({ totals: z.object({ revenue: computed }) }),
    sheet: {
      name: 'revenue',
      columns: [
        { header: 'Name', field: 'name' },
        { header: 'Revenue', field: 'revenue', type: 'number' },
      ],
    },
  }),
};
