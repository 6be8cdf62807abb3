import { z } from 'zod';
import { Activity } from '../jobs/activities';
import { figure, id, moment, note, plainDate, text } from '../platform/fields';

/** Two months of one vessel's days. A longer job is signed in several goes. */
export const MAX_SIGNED_PARTS = 62;

const ofAnAsset = { assetId: id, assetName: text(200) };

/** A job's share of one daily log. */
export const LoggedDay = z.object({
  kind: z.literal('day'),
  ...ofAnAsset,
  date: plainDate,
  activities: z
    .array(z.object({ from: text(12), to: text(12), activity: Activity, remark: text(200).nullable().default(null) }))
    .max(100),
  quantities: z
    .array(z.object({ name: text(100), quantity: figure, unit: text(20).nullable().default(null) }))
    .max(100),
  fuelBurnt: figure
    .nullable()
    .default(null)
    .describe('In litres. Shown only on a log that names no other job, as are its remarks'),
  remarks: note.nullable().default(null),
});
export type LoggedDay = z.infer<typeof LoggedDay>;

/** The days for which plant has been on hire so far. */
export const HiredDays = z.object({
  kind: z.literal('hire'),
  ...ofAnAsset,
  bookingId: id,
  date: plainDate.describe('The first day'),
  through: plainDate,
});
export type HiredDays = z.infer<typeof HiredDays>;

const tapped = moment.nullable().default(null);

/** One boat's part of a harbour job, with all that its price goes by. Its times carry the company's offset. */
export const ShipServed = z.object({
  kind: z.literal('service'),
  ...ofAnAsset,
  bookingId: id,
  date: plainDate,
  shipName: text(200),
  grossTonnage: figure.nullable().default(null),
  lengthMetres: figure.nullable().default(null),
  underWayAt: moment,
  madeFastAt: moment,
  letGoAt: tapped,
  backAt: tapped.describe('Null if it was signed as she let go'),
  waitingMinutes: z.int().min(0),
});
export type ShipServed = z.infer<typeof ShipServed>;

const Completion = z.object({ kind: z.literal('completion'), date: plainDate });

/** A piece of a job's work that is signed, and billed, by itself. */
export const WorkPart = z.discriminatedUnion('kind', [LoggedDay, HiredDays, ShipServed, Completion]);
export type WorkPart = z.infer<typeof WorkPart>;

/** What a customer's representative is shown. A signature is stored with it, and counts only while it is still true. */
export const WorkStatement = z.object({ customerId: id, parts: z.array(WorkPart).max(MAX_SIGNED_PARTS) });
export type WorkStatement = z.infer<typeof WorkStatement>;

export const SigningState = z.enum(['unsigned', 'signed', 'disputed']);
export type SigningState = z.infer<typeof SigningState>;
