import { z } from 'zod';
import { figure, name, nothing, percentage, quantity, recordFields, version } from '../platform/fields';
import { command, query } from '../platform/operation';

/** A whole number, as a program sends it or as a form or a sheet holds it. */
export function count(min: number, max: number): z.ZodType<number, number | string> {
  const message = `Enter a whole number from ${min} to ${max}`;
  return z
    .union([z.number(), z.string().trim().regex(/^\d+$/, message)], message)
    .pipe(z.coerce.number<number | string>().int(message).min(min, message).max(max, message));
}

function hours(max: number): typeof figure {
  return figure.refine((value) => Number(value) <= max, `At most ${max} hours`);
}

const RestLimits = z.object({
  dailyRestHours: hours(24).describe('The least rest in 24 hours'),
  weeklyRestHours: hours(168).describe('The least rest in 7 days'),
  longRestHours: hours(24).describe('The least that the longest rest of 24 hours lasts'),
  restPeriods: count(1, 6).describe('How many rests may make up the daily rest'),
  hoursBetweenRests: hours(24),
  shortestRestMinutes: count(0, 240).describe('A shorter break counts as work'),
});
export type RestLimits = z.infer<typeof RestLimits>;

const GasLimits = z.object({
  gasTestMinutes: count(1, 480).describe('How long a gas test holds for an entry'),
  oxygenFrom: percentage,
  oxygenTo: percentage,
  carbonDioxideUnder: percentage,
  flammableUnder: percentage.describe('As a percentage of the lower flammable limit'),
  toxicGases: z.array(z.object({ gas: name, underPpm: quantity })).max(12, 'At most 12 gases'),
});
export type GasLimits = z.infer<typeof GasLimits>;

const Limits = z.object({
  ...RestLimits.shape,
  ...GasLimits.shape,
  monthsAboard: count(1, 36).describe('A longer stay aboard gets a warning'),
  expiringDays: count(0, 730).describe('How far ahead a certificate shows as expiring'),
});

export const MarineRules = Limits.extend(recordFields);
export type MarineRules = z.infer<typeof MarineRules>;

export const marineRules = {
  get: query({
    summary: 'Get the limits for rest, time aboard and gas tests',
    path: '/marine-rules',
    subject: 'marine.rules.get',
    access: 'vessel.read',
    input: nothing,
    output: MarineRules,
    shows: ['MarineRule'],
  }),
  update: command({
    summary: 'Change the limits sent',
    method: 'PATCH',
    path: '/marine-rules',
    subject: 'marine.rules.update',
    access: 'marine-rule.write',
    input: Limits.extend({ version }).partial(),
    output: MarineRules,
    touches: ['MarineRule'],
  }),
};
