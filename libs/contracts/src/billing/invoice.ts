import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { computed, figure, id, linesOf, note, percentage, plainDate, signedQuantity, text } from '../platform/fields';
import { Mailing } from '../platform/mail';
import { description, DocumentLine, pricedDetails, pricedFields, TaxTreatment, taxTreatment } from './fields';

export const InvoiceStatus = z.enum(['draft', 'issued', 'partly-paid', 'paid', 'credited', 'written-off', 'void']);
export type InvoiceStatus = z.infer<typeof InvoiceStatus>;

export const InvoiceOrigin = z.enum(['hand', 'work', 'run']);
export type InvoiceOrigin = z.infer<typeof InvoiceOrigin>;

export const ChargeKind = z.enum(['log', 'quantity', 'hire', 'lump-sum', 'recurring', 'recharge', 'tariff']);
export type ChargeKind = z.infer<typeof ChargeKind>;

export const InvoiceLine = DocumentLine.extend({
  charge: ChargeKind.nullable().describe('What it was worked out from. Null for a line that was typed'),
  logId: id.nullable(),
  jobId: id.nullable(),
  jobNumber: z.string().nullable(),
  assetId: id.nullable(),
  assetName: z.string().nullable(),
});
export type InvoiceLine = z.infer<typeof InvoiceLine>;

export const InvoiceRow = z.object({
  ...pricedFields,
  kind: z.enum(['invoice', 'credit-note']),
  number: z.string().nullable().describe('Given on issue'),
  status: InvoiceStatus,
  origin: InvoiceOrigin,
  broughtForward: z.boolean().describe('It was issued by an earlier system, and imported with what was still owed'),
  isHistory: z.boolean().optional().describe('It was also settled there, and has posted nothing here'),
  customerId: id,
  customerName: z.string(),
  customerReference: z.string().nullable(),
  contractId: id.nullable(),
  contractNumber: z.string().nullable(),
});
export type InvoiceRow = z.infer<typeof InvoiceRow>;

export const Invoice = InvoiceRow.extend({
  ...pricedDetails,
  termsDays: z.int().nullable().describe('Null when the due date was given'),
  ...TaxTreatment.shape,
  jobId: id.nullable(),
  jobNumber: z.string().nullable(),
  assetId: id.nullable(),
  assetName: z.string().nullable(),
  sent: Mailing.nullable(),
  remindedOn: plainDate.nullable(),
  backingParts: z.int().describe('How many files its backing has. None for one that bills no work'),
  lines: z.array(InvoiceLine),
});
export type Invoice = z.infer<typeof Invoice>;

export const TypedLine = z.object({
  description,
  quantity: signedQuantity.describe('Negative for a deduction'),
  unit: text(20).nullish(),
  unitPrice: figure,
  discountRate: percentage.optional(),
  taxRate: percentage.optional(),
  accountId: id.nullish().describe('In place of the usual account'),
});
export type TypedLine = z.infer<typeof TypedLine>;

export const InvoiceDraft = z.object({
  customerId: id,
  contractId: id.nullish().describe("The job's when left out"),
  jobId: id.nullish(),
  assetId: id.nullish().describe('The vessel or asset that earned it'),
  divisionId: id.nullish().describe("The contract's, the job's or the asset's when left out"),
  currency: currencyCode.optional().describe("The contract's or the customer's when left out"),
  date: plainDate.optional(),
  dueOn: plainDate.nullish().describe('By the payment terms when left out'),
  pricesIncludeTax: z.boolean().optional(),
  customerReference: text(100).nullish().describe("The customer's order number"),
  ...taxTreatment,
  note: note.nullish().describe('It is printed'),
  lines: linesOf(TypedLine),
});
export type InvoiceDraft = z.infer<typeof InvoiceDraft>;

/** Something that a contract has earned and no invoice holds. */
export const Charge = InvoiceLine.pick({
  description: true,
  quantity: true,
  unit: true,
  unitPrice: true,
  net: true,
  logId: true,
  jobId: true,
  jobNumber: true,
}).extend({ id: z.string(), charge: ChargeKind, date: plainDate });
export type Charge = z.infer<typeof Charge>;

/** So that an answer fits in one message. */
export const MAX_LISTED_CHARGES = 1000;

export const Unbilled = z.object({
  currency: z.string(),
  charges: z.array(Charge).describe(`The earliest ${MAX_LISTED_CHARGES}`),
  net: computed.describe('Of all the charges, listed or not'),
  unlisted: z.int().describe('How many more charges there are'),
  fitsThrough: plainDate.nullable().describe('Where they are too many for one invoice: the last day that fits on it'),
  costs: z.array(Charge).describe('Those that could be recharged, with the mark-up'),
  gaps: z.array(z.string()).describe('Work that no rate covers'),
});
export type Unbilled = z.infer<typeof Unbilled>;

/** How a draft differs from what its contract has earned now. It is up to date while both lists are empty. */
export const DraftChanges = z.object({
  was: z.array(InvoiceLine).describe('Its lines that no longer hold'),
  now: z.array(InvoiceLine).describe('Those that a refresh puts in their place'),
  gaps: z.array(z.string()).describe('What no rate covers of the work that it bills'),
  nothingLeft: z.boolean().describe('A refresh would leave it no line, so it can only be voided'),
});
export type DraftChanges = z.infer<typeof DraftChanges>;
