import { z } from 'zod';
import { code, computed, note, nothing, percentage, recordFields, text, version } from '../platform/fields';
import { command, query } from '../platform/operation';
import { countryCode, dayCount } from './fields';

/** The accounts that Fairlead posts to, each with the code that it has until another is set. */
export const ledgerAccounts = {
  bank: { name: 'Bank', code: '1000' },
  receivables: { name: 'Receivables', code: '1200' },
  stock: { name: 'Stock', code: '1400' },
  'stock-in-transit': { name: 'Stock in transit', code: '1410' },
  'tax-paid': { name: 'Tax on purchases', code: '1500' },
  payables: { name: 'Payables', code: '2000' },
  'received-not-billed': { name: 'Goods received, not billed', code: '2100' },
  'services-not-billed': { name: 'Services received, not billed', code: '2110' },
  'tax-charged': { name: 'Tax on sales', code: '2200' },
  'opening-balances': { name: 'Opening balances', code: '3900' },
  revenue: { name: 'Revenue', code: '4000' },
  'stock-used': { name: 'Parts and stores used', code: '5000' },
  'stock-differences': { name: 'Stock differences and scrap', code: '5100' },
  'price-differences': { name: 'Purchase price differences', code: '5200' },
  fuel: { name: 'Fuel burnt', code: '5300' },
  expenses: { name: 'Services and other costs', code: '6000' },
  labour: { name: 'Own labour', code: '6100' },
  insurance: { name: 'Insurance', code: '6200' },
  'write-offs': { name: 'Write-offs', code: '6800' },
  'costs-allocated': { name: 'Costs allocated', code: '6900' },
  'exchange-differences': { name: 'Exchange gain or loss', code: '7000' },
  'receivables-revalued': { name: 'Revaluation of receivables', code: '1210' },
  'accrued-income': { name: 'Work done, not invoiced', code: '1300' },
  prepaid: { name: 'Paid in advance', code: '1310' },
  'disposal-proceeds': { name: 'Proceeds of assets sold', code: '1320' },
  'fixed-assets': { name: 'Vessels and equipment', code: '1700' },
  'accumulated-depreciation': { name: 'Accumulated depreciation', code: '1790' },
  'payables-revalued': { name: 'Revaluation of payables', code: '2010' },
  'retained-earnings': { name: 'Retained earnings', code: '3100' },
  depreciation: { name: 'Depreciation', code: '6700' },
  'unrealised-exchange': { name: 'Unrealised exchange gain or loss', code: '7010' },
  'bank-charges': { name: 'Bank charges', code: '7100' },
  disposals: { name: 'Gain or loss on disposal', code: '7200' },
} as const;

export type LedgerAccount = keyof typeof ledgerAccounts;
export const LedgerAccount = z.enum(Object.keys(ledgerAccounts) as LedgerAccount[]);

/** What a line of the journal is there for. `other` is for one that only its account of the chart describes. */
export const PostingRole = z.enum([...LedgerAccount.options, 'other']);
export type PostingRole = z.infer<typeof PostingRole>;

const notAMonth = 'Give a month from 1 to 12';

export const BillingSettings = z.object({
  ...recordFields,
  country: z.string().nullable(),
  bankAccount: z.string().nullable(),
  bic: z.string().nullable(),
  bankDetails: z.string().nullable(),
  paymentTermsDays: z.int(),
  priceTolerance: computed,
  runsIssue: z.boolean(),
  remindersOn: z.boolean(),
  reminderDays: z.array(z.int()),
  yearStartMonth: z.int(),
  accountCodes: z.record(LedgerAccount, z.string()),
});
export type BillingSettings = z.infer<typeof BillingSettings>;

export const billingSettings = {
  get: query({
    summary: 'Get the bank details, terms, reminders and account codes',
    path: '/billing-settings',
    subject: 'billing.settings.get',
    access: 'finance.read',
    input: nothing,
    output: BillingSettings,
    shows: ['BillingSettings'],
  }),
  update: command({
    summary: 'Change the fields sent of the billing settings',
    method: 'PATCH',
    path: '/billing-settings',
    subject: 'billing.settings.update',
    access: 'finance.write',
    input: z
      .object({
        version,
        country: countryCode.nullable().describe("The company's, which an electronic invoice needs"),
        bankAccount: text(50).nullable().describe('An IBAN or an account number'),
        bic: text(20).nullable(),
        bankDetails: note.nullable().describe("Whatever else a payer needs, such as the bank's name"),
        paymentTermsDays: dayCount,
        priceTolerance: percentage.describe("How far a bill's price may be from the order's"),
        runsIssue: z.boolean().describe('A billing run issues its invoices, and does not leave them as drafts'),
        remindersOn: z.boolean(),
        reminderDays: z
          .array(dayCount.refine((days) => days > 0, 'Give at least one day'))
          .min(1, 'Give at least one day')
          .max(10)
          .describe('The days overdue on which a reminder is mailed'),
        yearStartMonth: z.coerce
          .number<number | string>(notAMonth)
          .int(notAMonth)
          .min(1, notAMonth)
          .max(12, notAMonth)
          .describe('The first month of the financial year'),
        accountCodes: z
          .partialRecord(LedgerAccount, code)
          .describe('The code of an account of the chart, or a new code for the present one'),
      })
      .partial(),
    output: BillingSettings,
    touches: ['BillingSettings', 'Books', 'LedgerAccount'],
  }),
};
