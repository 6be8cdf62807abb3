import { z } from 'zod';
import { currencyCode } from '../identity/company';
import {
  computed,
  figure,
  id,
  instant,
  leadTime,
  MAX_LINES,
  note,
  percentage,
  Person,
  plainDate,
  recordFields,
  text,
} from '../platform/fields';
import { Mailing } from '../platform/mail';
import { PurchasePrice } from './prices';

export const MAX_VENDORS_ASKED = 10;

const optionalText = z.string().nullable();

export const QuoteRequestStatus = z.enum(['open', 'awarded', 'cancelled']);
export type QuoteRequestStatus = z.infer<typeof QuoteRequestStatus>;

/** A line as a vendor sees it. */
export const AskedLine = z.object({
  id,
  itemName: z.string().describe("The item's name, or the free text"),
  makerPartNumber: optionalText,
  detail: optionalText,
  quantity: computed.describe("In the item's stock unit"),
  unitCode: z.string(),
});
export type AskedLine = z.infer<typeof AskedLine>;

export const QuoteRequestLine = AskedLine.extend({ itemId: id.nullable(), itemCode: optionalText });
export type QuoteRequestLine = z.infer<typeof QuoteRequestLine>;

export const QuotedPrice = z.object({
  lineId: id,
  unitPrice: computed.describe('Before the discount'),
  leadDays: z.int().nullable().describe("Null where the quote's applies"),
  alternative: optionalText.describe('What is offered in place of what was asked for'),
});
export type QuotedPrice = z.infer<typeof QuotedPrice>;

export const QuoteTerms = z.object({
  status: z.enum(['asked', 'quoted', 'declined']),
  currency: z.string(),
  freight: computed,
  discountRate: computed.describe('A percentage off every line'),
  leadDays: z.int().nullable().describe('From the order to the delivery'),
  validUntil: plainDate.nullable(),
  reference: optionalText.describe("The vendor's own number for it"),
  remarks: optionalText,
  prices: z.array(QuotedPrice).describe('A line that is not here was declined'),
  answeredAt: instant.nullable(),
});
export type QuoteTerms = z.infer<typeof QuoteTerms>;

export const Quote = QuoteTerms.extend({
  id,
  vendorId: id,
  vendorName: z.string(),
  sent: Mailing.nullable(),
  unsentLink: optionalText.describe("The vendor's link, for a buyer to pass on where its mail could not be sent"),
  vendorEmail: optionalText,
  enteredBy: Person.nullable().describe('Null if the vendor answered on their link, or has not answered'),
});
export type Quote = z.infer<typeof Quote>;

export const QuoteDraft = z.object({
  currency: currencyCode.optional().describe("The vendor's when left out"),
  freight: figure.nullish(),
  discountRate: percentage.nullish(),
  leadDays: leadTime.nullish(),
  validUntil: plainDate.nullish(),
  reference: text(60).nullish(),
  remarks: note.nullish(),
  lines: z
    .array(
      z.object({
        lineId: id,
        unitPrice: figure.nullish().describe('A line with no price is declined, as is one that is left out'),
        leadDays: leadTime.nullish(),
        alternative: text(200).nullish(),
      }),
    )
    .max(MAX_LINES),
  declined: z.boolean().optional().describe('The vendor offers none of the lines'),
});
export type QuoteDraft = z.infer<typeof QuoteDraft>;

export const QuoteRequestRow = z.object({
  ...recordFields,
  number: z.string(),
  status: QuoteRequestStatus,
  date: plainDate,
  summary: z.string().describe('What it asks for, in a few words'),
  replyBy: plainDate.describe("The last day on which vendors' links work"),
  neededBy: plainDate.nullable(),
  sailsOn: plainDate.nullable(),
  port: optionalText,
  warehouseId: id,
  warehouseName: z.string(),
  divisionId: id.nullable(),
  divisionName: optionalText,
  assetId: id.nullable(),
  assetName: optionalText,
  projectId: id.nullable(),
  projectNumber: optionalText,
  raisedBy: Person,
  askedCount: z.int(),
  quotedCount: z.int(),
});
export type QuoteRequestRow = z.infer<typeof QuoteRequestRow>;

const numbered = z.object({ id, number: z.string() });

export const QuoteRequest = QuoteRequestRow.extend({
  instructions: optionalText,
  reason: optionalText.describe('Why it was awarded as it was, or was cancelled'),
  awardedBy: Person.nullable(),
  requisitions: z.array(numbered),
  orders: z.array(numbered).describe('Those that its award raised'),
  lines: z.array(QuoteRequestLine),
  quotes: z.array(Quote).describe('One for each vendor that is asked'),
});
export type QuoteRequest = z.infer<typeof QuoteRequest>;

export const ComparedPrice = z.object({
  lineId: id,
  basePrice: computed.nullable().describe('For one unit, after the discount'),
  best: z.boolean(),
  arrivesOn: plainDate.nullable().describe('If it is ordered on the day of the comparison'),
  late: z.boolean().describe('It would arrive after the deadline'),
  alternative: optionalText,
});
export type ComparedPrice = z.infer<typeof ComparedPrice>;

export const ComparedQuote = z.object({
  vendorId: id,
  vendorName: z.string(),
  currency: z.string().describe('That it was quoted in'),
  exchangeRate: computed.nullable().describe('Null where the company has no rate, and then it has no amounts'),
  freight: computed.nullable(),
  total: computed.nullable().describe('Delivered and before tax, in the base currency'),
  incomplete: z.boolean(),
  cheapest: z.boolean().describe('Of the quotes that have every line'),
  remarks: optionalText,
  validUntil: plainDate.nullable(),
  expired: z.boolean(),
  late: z.boolean(),
  prices: z.array(ComparedPrice),
});
export type ComparedQuote = z.infer<typeof ComparedQuote>;

export const Comparison = z.object({
  date: plainDate.describe('Today, or the day of the award'),
  deadline: plainDate.nullable().describe('The day that she sails, or else the day that it is needed'),
  items: z.array(ComparedQuote),
  lines: z.array(
    QuoteRequestLine.extend({
      lastPaid: PurchasePrice.pick({ basePrice: true, vendorName: true, date: true }).nullable(),
      awardedVendorId: id.nullable(),
    }),
  ),
});
export type Comparison = z.infer<typeof Comparison>;
