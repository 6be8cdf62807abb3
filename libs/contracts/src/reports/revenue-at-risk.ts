import { z } from 'zod';
import { HarbourOrder } from '../jobs/harbour-order';
import { BOARD_DAYS, readiness, ReasonArea } from '../marine/readiness';
import { Narrowing } from '../platform/breakdowns';
import { computed, id, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';
import { report, reportFields } from '../platform/reports';

/** One cause that keeps one vessel from booked work. */
export const RevenueRisk = z.object({
  id: z.string(),
  vesselAssetId: id,
  vesselName: z.string(),
  code: z.string().describe("That of the reason in the vessel's readiness"),
  area: ReasonArea,
  cause: z.string(),
  remedy: z.string(),
  page: z.string().describe('Where to put it right'),
  actBy: plainDate.describe('The day before the first booked day that it stops, or today if that has come'),
  firstDay: plainDate,
  jobNumbers: z.string(),
  days: z.int(),
  amount: computed,
  sharedAmount: computed.describe('The part of the amount that another cause puts at risk too'),
});
export type RevenueRisk = z.infer<typeof RevenueRisk>;

export const riskReports = {
  revenue: report({
    service: 'marine',
    area: 'finance',
    access: 'contract.read',
    alsoNeeds: ['vessel.read', 'job.read'],
    shows: [...(readiness.board.shows ?? []), 'Job', 'Contract'],
    name: 'revenue-at-risk',
    title: 'Revenue at risk',
    question: `Which booked days of the next ${BOARD_DAYS} would a vessel not be ready for, and what are they worth?`,
    summary: 'Price the booked days on which a vessel would not be ready, by cause. A day counts once in the totals',
    input: z.object({ ...listFields(['actBy', 'amount', 'vesselName'], 'actBy'), vesselAssetId: id.optional() }),
    output: pageOf(RevenueRisk).extend({
      ...reportFields,
      totals: z.object({
        amount: computed,
        days: z.int().describe('Of one vessel each'),
        unpricedDays: z.int().describe('Those with work that no rate in reach prices, which the amount leaves out'),
      }),
      narrowedTo: z.array(Narrowing),
    }),
    columns: [
      { header: 'Act by', field: 'actBy', type: 'date' },
      { header: 'Vessel', field: 'vesselName' },
      { header: 'Cause', field: 'cause' },
      { header: 'Remedy', field: 'remedy' },
      { header: 'Jobs', field: 'jobNumbers' },
      { header: 'First day', field: 'firstDay', type: 'date', leftOutOf: ['pdf'] },
      { header: 'Days', field: 'days', type: 'number' },
      { header: 'At risk', field: 'amount', type: 'amount' },
      { header: 'Also under another cause', field: 'sharedAmount', type: 'amount' },
    ],
    totals: [
      { header: 'At risk, each day once', field: 'amount', type: 'amount' },
      { header: 'Days', field: 'days', type: 'number' },
      { header: 'Days with no rate', field: 'unpricedDays', type: 'number' },
    ],
  }),
};

export const BookedDays = z.object({
  contractId: id.nullable(),
  harbour: HarbourOrder.pick({
    tariffId: true,
    grossTonnage: true,
    lengthMetres: true,
    startsAt: true,
    minutes: true,
  }).nullable(),
  assetId: id,
  hiredFrom: plainDate.nullable().describe('For a hire: the day from which its weeks and months count'),
  days: z.array(z.object({ date: plainDate, minutes: z.int(), dayMinutes: z.int() })),
});
export type BookedDays = z.infer<typeof BookedDays>;

export const bookedDays = {
  price: query({
    summary:
      "Give what each booked day would earn at work, in the base currency. Null without a rate in the caller's reach",
    subject: 'billing.booked-days.price',
    access: 'internal',
    input: z.object({ bookings: z.array(BookedDays) }),
    output: z.array(z.array(computed.nullable())),
  }),
};
