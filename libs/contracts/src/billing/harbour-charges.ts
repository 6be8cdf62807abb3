import { z } from 'zod';
import { BoatTimes, HarbourOrder } from '../jobs/harbour-order';
import { JobStatus } from '../jobs/job';
import type { Feed } from '../platform/events';
import { byId, computed, id, instant, nothing, plainDate } from '../platform/fields';
import { MasterReference } from '../platform/masters';
import { command, query } from '../platform/operation';
import { BOOKS } from './fields';
import { PriceStep } from './tariff';

export const MAX_LISTED_SHARES = 200;

export const BoatCharge = z.object({
  assetId: id.nullable().describe('Null for a boat that was ordered and never assigned'),
  assetName: z.string().nullable(),
  when: z.string(),
  steps: z.array(PriceStep),
  working: z.string(),
  net: computed,
});
export type BoatCharge = z.infer<typeof BoatCharge>;

export const HarbourPrice = z.object({ currency: z.string(), boats: z.array(BoatCharge), net: computed });
export type HarbourPrice = z.infer<typeof HarbourPrice>;

const payersShare = { customerId: id, customerName: z.string(), share: computed, net: computed };

export const HarbourCharge = z.object({
  price: HarbourPrice.nullable().describe("Null until the job has ended, and if it can't be priced"),
  obstacle: z.string().nullable().describe("Why it can't be invoiced though it has ended, or why its invoice is wrong"),
  shares: z.array(z.object({ ...payersShare, invoiceId: id.nullable(), invoiceNumber: z.string().nullable() })),
  actions: z.array(z.string()),
});
export type HarbourCharge = z.infer<typeof HarbourCharge>;

export const UnbilledShare = z.object({
  ...payersShare,
  id: z.string(),
  jobId: id,
  jobNumber: z.string(),
  shipName: z.string(),
  endedOn: plainDate,
  currency: z.string().nullable(),
  net: computed.nullable().describe("Null if it can't be priced"),
  weekly: z.boolean().describe('The payer is invoiced in a weekly run'),
  obstacle: z.string().nullable(),
});
export type UnbilledShare = z.infer<typeof UnbilledShare>;

export const HarbourTerms = z.object({
  contract: z.object({ id, number: z.string(), divisionId: id.nullable() }).nullable(),
  tariffId: id,
  tariffName: z.string(),
  customer: MasterReference,
  payers: z.array(MasterReference),
});
export type HarbourTerms = z.infer<typeof HarbourTerms>;

const shows = ['Invoice', 'Job', 'Customer', 'Contract', 'SignOff'] as const;

export const harbourCharges = {
  ofJob: query({
    summary: "Get a harbour job's price with its working, and each payer's share and invoice",
    path: '/harbour-jobs/:id/price',
    subject: 'billing.harbour-charge.of-job',
    access: 'invoice.read',
    input: byId,
    output: HarbourCharge,
    shows,
  }),

  unbilled: query({
    summary: `List the oldest ${MAX_LISTED_SHARES} shares of harbour jobs that have ended and are on no invoice`,
    path: '/unbilled-harbour-jobs',
    subject: 'billing.harbour-charge.unbilled',
    access: 'invoice.read',
    input: nothing,
    output: z.object({ items: z.array(UnbilledShare), more: z.boolean().describe('There are more than are listed') }),
    shows,
  }),

  invoice: command({
    summary: 'Draft an invoice for each payer of a harbour job whose share is on none',
    path: '/harbour-jobs/:id/invoice',
    subject: 'billing.harbour-charge.invoice',
    access: 'invoice.write',
    input: byId,
    output: z.object({ invoiceIds: z.array(id) }),
    touches: BOOKS,
    creates: true,
  }),

  terms: query({
    summary: "Find an order's contract and tariff, and refuse one that the tariff has no price for",
    subject: 'billing.harbour-charge.terms',
    access: 'internal',
    input: HarbourOrder.pick({ grossTonnage: true, lengthMetres: true }).extend({
      startsAt: instant,
      customerId: id,
      payerIds: z.array(id),
      tariffId: id.nullable(),
      contractId: id.nullish().describe('One that was made for this job alone holds whatever its dates'),
      kept: z
        .object({ tariffId: id, customerIds: z.array(id), isSameService: z.boolean().describe('In size and time') })
        .optional()
        .describe('What the order names already'),
    }),
    output: HarbourTerms,
  }),

  issuedInvoice: query({
    summary: 'Give the number of an issued invoice that bills a harbour job, if there is one',
    subject: 'billing.harbour-charge.issued-invoice',
    access: 'internal',
    input: byId,
    output: z.object({ number: z.string().nullable() }),
  }),
};

/** What billing prices. Events of other jobs, and of earlier releases, have no order and no times. */
export const harbourJobFeed = {
  source: 'marine',
  recordTypes: ['job'],
  state: z.object({
    id,
    version: z.int(),
    number: z.string(),
    status: JobStatus,
    contractId: id.nullable(),
    divisionId: id.nullable(),
    harbour: HarbourOrder.nullish(),
    lines: z.array(z.object({ assetId: id, assetName: z.string().nullish(), times: BoatTimes.nullish() })).optional(),
  }),
} satisfies Feed;
