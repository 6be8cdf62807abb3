import { z } from 'zod';
import { byId, computed, id, instant, moment, plainDate } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { instantOrDate } from '../telemetry/measures';

export const RestRule = z.enum(['daily', 'weekly', 'split', 'gap']);
export type RestRule = z.infer<typeof RestRule>;

export const RestBreach = z.object({
  id: z.string(),
  rule: RestRule,
  at: instant.describe('The end of the work period from which the rule looks back'),
  date: plainDate,
  hours: computed.describe('The rest that counted, or for a gap the time between two rests'),
  message: z.string(),
});
export type RestBreach = z.infer<typeof RestBreach>;

const clockTime = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Enter a time from 00:00 to 24:00');

/** In the company's time zone. */
export const Watch = z
  .object({ from: clockTime, to: clockTime })
  .refine(({ from, to }) => from < to, 'It must end after it starts. Split work over midnight between its two days');
export type Watch = z.infer<typeof Watch>;

export const RestDay = z.object({
  date: plainDate,
  vesselName: z.string().nullable(),
  work: z.array(Watch).nullable().describe('Null while nothing is recorded, and empty for a day of rest'),
  workHours: computed,
  missing: z.boolean().describe('A past day aboard with nothing recorded'),
  breaches: z.array(RestBreach),
});
export type RestDay = z.infer<typeof RestDay>;

export const RestSheet = z.object({ crewId: id, crewName: z.string(), month: z.string(), days: z.array(RestDay) });
export type RestSheet = z.infer<typeof RestSheet>;

export const MISSING_REST_DAYS = 31;

export const MissingRest = z.object({
  id: id.describe("The person's"),
  crewName: z.string(),
  dates: z.array(plainDate),
});
export type MissingRest = z.infer<typeof MissingRest>;

const ofAMonth = byId.extend({
  month: z
    .string()
    .regex(/^(19|[2-8]\d)\d\d-(0[1-9]|1[0-2])$/, 'Enter a month as YYYY-MM')
    .optional(),
});

const showing = { access: 'crew.read', shows: ['RestHours', 'Assignment', 'MarineRule'] } as const;
const recording = { access: 'rest-hours.write', touches: ['RestHours'] } as const;

export const restHours = {
  sheet: query({
    ...showing,
    summary: "Get a month of someone's work and rest, this month unless given",
    path: '/crew/:id/rest-hours',
    subject: 'marine.rest-hours.sheet',
    input: ofAMonth,
    output: RestSheet,
  }),
  breaches: query({
    ...showing,
    summary: 'List each rule that fails at the end of each work period. The last 30 days unless given',
    path: '/crew/:id/rest-breaches',
    subject: 'marine.rest-hours.breaches',
    input: byId.extend({ from: instantOrDate.optional(), to: instantOrDate.optional() }),
    output: pageOf(RestBreach),
  }),
  missing: query({
    ...showing,
    summary: `List who has days aboard a vessel with no hours recorded, among the last ${MISSING_REST_DAYS}`,
    path: '/vessels/:id/missing-rest-hours',
    subject: 'marine.rest-hours.missing',
    input: byId,
    output: z.object({ items: z.array(MissingRest), total: z.int() }),
  }),
  addWork: command({
    ...recording,
    summary: 'Record a period of work, breach or not. It is joined to any that it overlaps',
    path: '/crew/:id/work-periods',
    subject: 'marine.rest-hours.add-work',
    input: byId.extend({ start: moment, end: moment }),
    output: z.object({ id: id.describe('Of the day on which it starts'), crewId: id, start: instant, end: instant }),
    creates: true,
  }),
  recordDays: command({
    ...recording,
    summary: 'Replace what is recorded for the days sent',
    path: '/crew/:id/rest-hours',
    subject: 'marine.rest-hours.record-days',
    offline: true,
    input: byId.extend({
      days: z
        .array(z.object({ date: plainDate, work: z.array(Watch).max(48).nullish().describe('Left out, it is blank') }))
        .min(1, 'Change at least one day')
        .max(62, 'At most 62 days at a time'),
    }),
    output: z.object({ recorded: z.int() }),
  }),
  printout: download({
    summary: 'Print a month of work and rest for signing, as a PDF',
    path: '/crew/:id/rest-hours/printout',
    subject: 'marine.rest-hours.printout',
    access: 'crew.read',
    input: ofAMonth,
    output: StoredFile,
  }),
};
