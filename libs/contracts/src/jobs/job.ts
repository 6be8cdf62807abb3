import { z } from 'zod';
import { computed, id, instant, moment, name, note, Person, plainDate, recordFields } from '../platform/fields';
import { BoatTimes, HarbourOrder } from './harbour-order';

export const MAX_BOOKINGS = 50;
export const MAX_MARGIN_ROWS = 200;

export const JobStatus = z.enum(['planned', 'active', 'completed', 'cancelled']);
export type JobStatus = z.infer<typeof JobStatus>;

export const BookingBasis = z.enum(['logs', 'hire']);
export type BookingBasis = z.infer<typeof BookingBasis>;

export const Booking = z.object({
  id,
  assetId: id,
  assetCode: z.string(),
  assetName: z.string(),
  basis: BookingBasis.describe('Whether it is billed from its daily logs, or from on-hire to off-hire'),
  startsAt: instant,
  endsAt: instant,
  released: z.boolean().describe('The job ended before it began, so it holds the asset no longer'),
  onHireOn: plainDate.nullable(),
  offHireOn: plainDate.nullable(),
  times: BoatTimes.nullable().describe('Set on a harbour job'),
});
export type Booking = z.infer<typeof Booking>;

export const Measure = z.object({ name: z.string(), unit: z.string().nullable() });
export type Measure = z.infer<typeof Measure>;

export const JobRow = z.object({
  ...recordFields,
  number: z.string(),
  title: z.string(),
  status: JobStatus,
  customerId: id,
  customerName: z.string(),
  contractId: id.nullable(),
  contractNumber: z.string().nullable(),
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  divisionId: id.nullable(),
  startsOn: plainDate,
  endsOn: plainDate,
  assetNames: z.string().describe('Of all that it books'),
});
export type JobRow = z.infer<typeof JobRow>;

export const Job = JobRow.extend({
  startsAt: instant.describe("When its first day begins on the company's clock"),
  endsAt: instant,
  divisionName: z.string().nullable(),
  note: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was cancelled'),
  override: z.object({ by: Person, reason: z.string() }).nullable().describe('Set if a vessel was not ready for it'),
  completedOn: plainDate.nullable(),
  harbour: HarbourOrder.nullable().describe('Set on a harbour job, which is dispatched and priced by a tariff'),
  bookings: z.array(Booking.extend({ actions: z.array(z.string()) })),
});
export type Job = z.infer<typeof Job>;

export const BookingDraft = z.object({
  id: id.optional().describe('In a change: the booking that this one replaces'),
  assetId: id,
  basis: BookingBasis.optional().describe('By its logs when left out'),
  startsAt: moment.nullish().describe("The start of the job's first day when left out"),
  endsAt: moment.nullish().describe("The end of the job's last day when left out"),
});
export type BookingDraft = z.infer<typeof BookingDraft>;

export const JobDraft = z.object({
  title: name,
  customerId: id.nullish().describe("The contract's when left out"),
  contractId: id.nullish().describe('Its rates price the work'),
  siteId: id.nullish(),
  divisionId: id.nullish().describe("The contract's, or else that of the first asset, when left out"),
  startsOn: plainDate,
  endsOn: plainDate,
  note: note.nullish(),
  bookings: z
    .array(BookingDraft)
    .min(1, 'Book at least one vessel or asset')
    .max(MAX_BOOKINGS, `A job holds at most ${MAX_BOOKINGS} bookings`),
});
export type JobDraft = z.infer<typeof JobDraft>;

export const JobReadiness = z.object({
  ready: z.boolean(),
  reasons: z.array(z.object({ assetName: z.string(), message: z.string(), page: z.string() })),
});
export type JobReadiness = z.infer<typeof JobReadiness>;

export const JobCostRow = z.object({
  id,
  kind: z.enum(['service', 'parts', 'fuel']),
  date: plainDate,
  description: z.string(),
  page: z.string(),
  amount: computed,
});
export type JobCostRow = z.infer<typeof JobCostRow>;

/** All in the base currency. */
export const JobMargin = z.object({
  revenue: computed.describe('The net of its issued invoices, less credit notes'),
  services: computed.describe("Vendors' bills for it, and services received on its orders that are not billed yet"),
  parts: computed.describe('Stock issued to it, less returns'),
  fuel: computed.describe('Its share of the burn on approved logs, at the average price of the fuel aboard'),
  margin: computed,
  fuelBurnt: computed.describe('In litres'),
  fuelUnpriced: computed.describe('The litres that were burnt before any fuel aboard had a price'),
  costs: z.array(JobCostRow).describe(`They add up to its services, parts and fuel. The latest ${MAX_MARGIN_ROWS}`),
  costCount: z.int().describe('How many rows there are in all'),
  moreCosts: z.string().nullable().describe('The path at which to read on. Null if these are all'),
});
export type JobMargin = z.infer<typeof JobMargin>;
