import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { Activity } from '../jobs/activities';
import { count } from '../marine/marine-rules';
import {
  computed,
  figure,
  id,
  instant,
  moment,
  name,
  note,
  percentage,
  Person,
  plainDate,
  quantity,
  recordFields,
  text,
} from '../platform/fields';
import { Mailing } from '../platform/mail';
import { RateKind } from './rates';
import { MAX_BOATS_ORDERED, MINUTES_IN_A_DAY } from './tariff';

export const MAX_QUOTED_RATES = 50;
export const MAX_QUOTE_REVISIONS = 30;
export const USUAL_DAYS_OF_VALIDITY = 30;

export const CustomerQuoteStatus = z.enum(['draft', 'issued', 'accepted', 'declined']);
export type CustomerQuoteStatus = z.infer<typeof CustomerQuoteStatus>;

export const QuotedRateKind = RateKind.exclude(['allowance', 'recurring'], 'Choose a kind of rate');
export type QuotedRateKind = z.infer<typeof QuotedRateKind>;

/** A rate of the contract to be, with how much of it the work is expected to take. */
export const QuotedRate = z.object({
  kind: QuotedRateKind,
  activity: Activity.nullable().describe('Of a day or an hour'),
  name: z.string().nullable().describe('Of a lump sum, or the quantity that logs record'),
  unit: z.string().nullable(),
  quantity: computed,
  price: computed.describe('Hire is by the day'),
});
export type QuotedRate = z.infer<typeof QuotedRate>;

const QuotedRateDraft = z
  .object({
    kind: QuotedRateKind,
    activity: Activity.nullish().describe('Working when left out'),
    name: text(100).nullish(),
    unit: text(20).nullish(),
    quantity: quantity.optional().describe('One when left out'),
    price: figure,
  })
  .refine((rate) => Boolean(rate.name) || !['unit', 'lump-sum'].includes(rate.kind), {
    error: 'Required',
    path: ['name'],
  });

/** A harbour job that is quoted by a tariff. */
export const QuotedHarbourJob = z.object({
  tariffId: id,
  tariffName: z.string(),
  discountRate: computed,
  shipName: z.string(),
  grossTonnage: computed.nullable(),
  lengthMetres: computed.nullable(),
  from: z.string(),
  to: z.string().nullable(),
  startsAt: instant,
  minutes: z.int(),
  boats: z.int(),
});
export type QuotedHarbourJob = z.infer<typeof QuotedHarbourJob>;

const QuotedHarbourJobDraft = z.object({
  tariffId: id,
  discountRate: percentage.optional(),
  shipName: text(100).min(1, 'Required'),
  grossTonnage: quantity.nullish(),
  lengthMetres: quantity.nullish(),
  from: text(80).min(1, 'Required'),
  to: text(80).nullish(),
  startsAt: moment,
  minutes: count(5, MINUTES_IN_A_DAY),
  boats: count(1, MAX_BOATS_ORDERED).optional().describe('One when left out'),
});

export const OfferLine = z.object({
  description: z.string(),
  working: z.string().nullable().describe('How a tariff comes to its price'),
  quantity: computed,
  unit: z.string().nullable(),
  unitPrice: computed,
  net: computed,
});
export type OfferLine = z.infer<typeof OfferLine>;

/** What one revision says to the customer. */
export const Offer = z.object({
  revision: z.int(),
  title: z.string(),
  issuedOn: plainDate.nullable(),
  validUntil: plainDate,
  startsOn: plainDate,
  endsOn: plainDate,
  currency: z.string(),
  taxRate: computed,
  prices: z.array(OfferLine),
  net: computed,
  tax: computed,
  total: computed,
  terms: z.string().nullable(),
});
export type Offer = z.infer<typeof Offer>;

export const CustomerQuoteRow = Offer.omit({ prices: true, terms: true }).extend({
  ...recordFields,
  number: z.string(),
  status: CustomerQuoteStatus,
  expired: z.boolean().describe('It still waits for an answer, and is no longer valid'),
  customerId: id,
  customerName: z.string(),
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  pencilled: z.array(Person).describe('The vessels or assets in view for it. A pencil holds none of them'),
  harbourJob: QuotedHarbourJob.nullable(),
});
export type CustomerQuoteRow = z.infer<typeof CustomerQuoteRow>;

export const CustomerQuote = CustomerQuoteRow.extend({
  ...Offer.shape,
  rates: z.array(QuotedRate),
  owner: Person,
  sent: Mailing.nullable(),
  reason: z.string().nullable().describe('Why it was declined'),
  earlier: z
    .array(Offer.omit({ prices: true, terms: true }))
    .describe('The revisions that it replaces, the latest first'),
  contractId: id.nullable(),
  contractNumber: z.string().nullable(),
  jobId: id.nullable(),
  jobNumber: z.string().nullable(),
});
export type CustomerQuote = z.infer<typeof CustomerQuote>;

export const pencilledIds = z.array(id).max(MAX_BOATS_ORDERED, `At most ${MAX_BOATS_ORDERED}`);

export const CustomerQuoteDraft = z.object({
  customerId: id,
  title: name,
  divisionId: id.nullish(),
  validUntil: plainDate.optional().describe(`In ${USUAL_DAYS_OF_VALIDITY} days when left out`),
  currency: currencyCode.optional().describe("The customer's when left out. A tariff brings its own"),
  taxRate: percentage.optional(),
  terms: note.nullish().describe('Printed under the prices'),
  assetIds: pencilledIds.optional().describe('Those to pencil in'),
  startsOn: plainDate.optional().describe('Needed with rates'),
  endsOn: plainDate.optional(),
  rates: z.array(QuotedRateDraft).max(MAX_QUOTED_RATES, `At most ${MAX_QUOTED_RATES} rates`).optional(),
  harbourJob: QuotedHarbourJobDraft.nullish().describe('In place of rates'),
});
export type CustomerQuoteDraft = z.infer<typeof CustomerQuoteDraft>;
