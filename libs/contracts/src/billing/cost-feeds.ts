import { z } from 'zod';
import { InsuranceKind } from '../assets/insurance-kind';
import { WorkKind } from '../assets/work-order';
import { FuelGrade, LogStatus } from '../jobs/job-log';
import type { Feed } from '../platform/events';
import { computed, id, plainDate } from '../platform/fields';

// What the journal follows in other services, and what they follow in it. The highest version is the latest.

const versioned = { id, version: z.int() };
const ownership = { divisionId: id.nullable(), vesselAssetId: id.nullable() };

export const companyBasicsFeed = {
  source: 'identity',
  recordTypes: ['company'],
  state: z.object({ ...versioned, baseCurrency: z.string(), timeZone: z.string() }),
} satisfies Feed;

export const jobFeed = {
  source: 'marine',
  recordTypes: ['job'],
  state: z.object({
    ...versioned,
    number: z.string(),
    contractId: id.nullable(),
    divisionId: id.nullable(),
    vesselAssetIds: z.array(id),
  }),
} satisfies Feed;

export const workRecordFeed = {
  source: 'assets',
  recordTypes: ['work-order'],
  state: z.object({
    ...versioned,
    ...ownership,
    number: z.string(),
    title: z.string(),
    kind: WorkKind,
    assetId: id,
    plannedOn: plainDate,
    completedOn: plainDate.nullable(),
    labourCost: computed,
    outsideCost: computed,
    isHistory: z.boolean().default(false),
  }),
} satisfies Feed;

export const fuelLogFeed = {
  source: 'marine',
  recordTypes: ['job-log'],
  state: z.object({
    ...versioned,
    ...ownership,
    assetId: id,
    assetName: z.string(),
    date: plainDate,
    status: LogStatus,
    activities: z.array(z.object({ activity: z.string(), minutes: z.int(), jobId: id.nullable() })),
    fuel: z
      .object({
        grade: FuelGrade,
        density: computed,
        opening: computed,
        openingPrice: computed.nullish(),
        received: computed,
        price: computed.nullable(),
        burnt: computed,
        delivered: computed,
        sounding: computed.nullable(),
      })
      .nullable(),
  }),
} satisfies Feed;

export const policyFeed = {
  source: 'assets',
  recordTypes: ['insurance-policy'],
  state: z.object({
    ...versioned,
    number: z.string(),
    insurer: z.string(),
    kind: InsuranceKind,
    startsOn: plainDate,
    endsOn: plainDate,
    premium: computed.nullable(),
    sumInsured: computed.nullable(),
    withdrawn: z.boolean(),
    assetIds: z.array(id),
    insuredValues: z.array(z.object({ assetId: id, value: computed })).default([]),
    lines: z.array(z.object({ date: plainDate, assetId: id, claimed: computed, paid: computed })),
  }),
} satisfies Feed;

/** What vendors have cost a work order, under the work order's own id. */
export const WorkOrderBilling = z.object({
  ...versioned,
  services: computed,
  billedOutside: computed.nullable().describe('The bills that replace its typed outside costs. Null while none does'),
});
export type WorkOrderBilling = z.infer<typeof WorkOrderBilling>;

export const workOrderBillingFeed = {
  source: 'billing',
  recordTypes: ['work-order-billing'],
  state: WorkOrderBilling,
} satisfies Feed;

/** What the books hold of a purchase order, under the order's own id. Amounts are in the base currency. */
export const OrderAccount = z.object({
  ...versioned,
  currency: z.string(),
  date: plainDate.describe('Of its latest receipt, return or bill'),
  divisionId: id.nullable(),
  bill: z.object({ id, number: z.string() }).nullable().describe('The last to have changed it'),
  booked: z
    .record(id, z.object({ quantity: computed, cost: computed, ahead: computed.optional() }))
    .describe(
      'By order line: how much has arrived or is billed, its cost in the journal, and the goods billed that have not come',
    ),
  freight: z.object({ cost: computed, received: computed, isBilled: z.boolean() }),
  total: computed.describe("The sum of the order's lines in the journal"),
  repriced: z
    .array(z.object({ receiptId: id, receiptLineId: id, difference: computed }))
    .describe('By how much each line of a receipt would have been worth more, had it come in at its billed price'),
});
export type OrderAccount = z.infer<typeof OrderAccount>;

export const orderAccountFeed = {
  source: 'billing',
  recordTypes: ['order-account'],
  state: OrderAccount,
} satisfies Feed;
