import { z } from 'zod';
import {
  computed,
  id,
  linesOf,
  plainDate,
  quantity,
  reason,
  recordFields,
  signedFigure,
  signedQuantity,
  text,
} from '../platform/fields';

const notDays = 'Give a whole number of days, up to 365';

export const dayCount = z.coerce.number<number | string>(notDays).int(notDays).min(0, notDays).max(365, notDays);

/** The locale data names these as regions, but they are unions and placeholders. */
const NO_COUNTRIES = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];
const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

export function isCountry(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || NO_COUNTRIES.includes(code)) return false;
  return regions.of(code) !== undefined && new Intl.Locale(`und-${code}`).region === code;
}

export const countryCode = z
  .string('Must be text')
  .trim()
  .toUpperCase()
  .refine(isCountry, 'Give a two-letter country code such as NL or GB');

export const TaxCategory = z.enum(['reverse-charge', 'export', 'exempt'], 'Choose a tax category');
export type TaxCategory = z.infer<typeof TaxCategory>;

/** Why lines at 0% bear no tax. With neither field they are zero-rated, and with only the wording they are exempt. */
export const taxTreatment = {
  taxCategory: TaxCategory.nullish().describe(
    'Of the lines at 0%. Left out, they are zero-rated or, with a reason, exempt',
  ),
  taxExemption: text(300).nullish().describe('Why lines at 0% bear no tax, in your own words. It is printed'),
};

export const TaxTreatment = z.object({ taxCategory: TaxCategory.nullable(), taxExemption: z.string().nullable() });
export type TaxTreatment = z.infer<typeof TaxTreatment>;

const TAX_WORDING: Record<TaxCategory, string> = {
  'reverse-charge': 'Reverse charge: the customer accounts for the VAT',
  export: 'Export: no VAT is charged',
  exempt: 'Exempt from VAT',
};

/** What an invoice must say of its lines at 0%. The words "Reverse charge" are the law's, so one's own only follow them. */
export function taxWording({ taxCategory, taxExemption }: TaxTreatment): string | null {
  if (!taxCategory || (taxCategory === 'exempt' && taxExemption)) return taxExemption;
  return [TAX_WORDING[taxCategory], taxExemption].filter(Boolean).join('. ');
}

/** A document that another one points at. */
export const DocumentLink = z.object({ id, number: z.string(), page: z.string() });
export type DocumentLink = z.infer<typeof DocumentLink>;

/** The fields of whatever stands on a customer's or a vendor's account. */
export const openItemFields = {
  ...recordFields,
  date: plainDate,
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  currency: z.string(),
  exchangeRate: computed.nullable().describe('The rate that it was booked at. Null until then'),
};

export const DocumentLine = z.object({
  id,
  description: z.string(),
  quantity: computed,
  unit: z.string().nullable(),
  unitPrice: computed,
  discountRate: computed,
  taxRate: computed,
  amount: computed.describe('Quantity times price, less discount. It holds tax if the prices do'),
  net: computed,
  accountId: id.nullable().describe('Null for the usual account'),
});
export type DocumentLine = z.infer<typeof DocumentLine>;

export const TaxLine = z.object({ rate: computed, net: computed, tax: computed });
export type TaxLine = z.infer<typeof TaxLine>;

/** The fields of an invoice, a vendor's bill, and a credit note on either. */
export const pricedFields = {
  ...openItemFields,
  dueOn: plainDate,
  pricesIncludeTax: z.boolean(),
  net: computed,
  tax: computed,
  total: computed,
  paid: computed,
  credited: computed.describe('What credit notes have taken off its balance'),
  writtenOff: computed,
  balance: computed.describe('What is still owed, in its own currency. On a credit note, what is not yet applied'),
  daysOverdue: z.int(),
  creditFor: DocumentLink.nullable().describe('Set on a credit note'),
};

export const Settlement = z.object({
  id,
  kind: z.enum(['payment', 'credit', 'refund', 'write-off']),
  date: plainDate,
  amount: computed,
  exchangeDifference: computed.describe('In the base currency. Negative for a loss'),
  other: DocumentLink.nullable().describe('Null for a write-off, and for what the caller may not open'),
  reason: z.string().nullable(),
  reversedOn: plainDate.nullable(),
  actions: z.array(z.string()),
});
export type Settlement = z.infer<typeof Settlement>;

export const pricedDetails = {
  taxes: z.array(TaxLine),
  note: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was voided, or why the credit was given'),
  settlements: z.array(Settlement),
  creditNotes: z.array(DocumentLink.extend({ total: computed })),
};

export const description = text(300).min(1, 'Required');

export const CreditTerms = z.object({
  reason,
  date: plainDate.optional(),
  lines: linesOf(
    z.object({
      lineId: id,
      quantity: signedQuantity
        .optional()
        .describe("At the line's own price. On a deduction, the minus may be left out"),
      amount: signedFigure
        .optional()
        .describe(
          "In place of the quantity's price, or alone to lower the price. With neither, all that is left of the line",
        ),
    }),
  )
    .optional()
    .describe('All that is left, when left out'),
});
export type CreditTerms = z.infer<typeof CreditTerms>;

export const Allocation = z
  .object({ invoiceId: id.optional(), billId: id.optional(), amount: quantity })
  .refine(({ invoiceId, billId }) => Boolean(invoiceId) !== Boolean(billId), {
    error: "Name either an invoice or a vendor's bill",
    path: ['invoiceId'],
  });
export type Allocation = z.infer<typeof Allocation>;

export const Allocating = z.object({ date: plainDate.optional(), allocations: linesOf(Allocation) });
export type Allocating = z.infer<typeof Allocating>;

export const WritingOff = z.object({
  amount: quantity.optional().describe('The whole balance when left out'),
  reason,
  date: plainDate.optional(),
});
export type WritingOff = z.infer<typeof WritingOff>;

/** The tags of whatever is booked. */
export const BOOKS = ['Invoice', 'Payment', 'VendorBill', 'Books'] as const;
