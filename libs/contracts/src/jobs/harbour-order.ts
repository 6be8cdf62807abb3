import { z } from 'zod';
import { computed, id, instant } from '../platform/fields';

export const Tap = z.enum(['under-way', 'made-fast', 'let-go', 'back'], 'Choose under way, made fast, let go or back');
export type Tap = z.infer<typeof Tap>;

/** What one boat did on a harbour job, to the minute. */
export const BoatTimes = z.object({
  underWayAt: instant.nullable(),
  madeFastAt: instant.nullable(),
  letGoAt: instant.nullable(),
  backAt: instant.nullable(),
  waitingMinutes: z.int().describe('For the ship, before she made fast'),
  stoodDown: z.boolean().describe('She was taken off the job once under way, and is not charged'),
});
export type BoatTimes = z.infer<typeof BoatTimes>;

export const Payer = z.object({ customerId: id, customerName: z.string(), share: computed.describe('A percentage') });
export type Payer = z.infer<typeof Payer>;

/** What makes a job a harbour job. Its boats are its bookings. */
export const HarbourOrder = z.object({
  shipName: z.string(),
  grossTonnage: computed.nullable(),
  lengthMetres: computed.nullable(),
  from: z.string(),
  to: z.string().nullable(),
  startsAt: instant.describe('When the boats are to get under way'),
  minutes: z.int().describe('How long each is booked for'),
  boats: z.int().describe('How many were ordered'),
  tariffId: id,
  tariffName: z.string(),
  customerReference: z.string().nullable(),
  payers: z.array(Payer),
  cancelledAt: instant.nullable(),
  cancellationWaived: z.boolean(),
  pricedAgainAt: instant.nullable(),
});
export type HarbourOrder = z.infer<typeof HarbourOrder>;
