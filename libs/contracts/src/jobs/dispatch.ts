import { z } from 'zod';
import { MAX_BOATS_ORDERED, MINUTES_IN_A_DAY } from '../billing/tariff';
import { count } from '../marine/marine-rules';
import {
  atVersion,
  byId,
  id,
  instant,
  moment,
  note,
  percentage,
  plainDate,
  quantity,
  reason,
  text,
} from '../platform/fields';
import { type Command, command, query } from '../platform/operation';
import { HarbourOrder, Tap } from './harbour-order';
import { Job } from './job';

export const MAX_ORDERS_ON_BOARD = 300;
export const USUAL_JOB_MINUTES = 60;

export const HarbourOrderDraft = z.object({
  customerId: id.describe('Who orders: the agent, or the owner'),
  shipName: text(100).min(1, 'Required'),
  grossTonnage: quantity.nullish().describe('As on her last order when left out, as is her length'),
  lengthMetres: quantity.nullish(),
  from: text(80).min(1, 'Required').describe('The name of a site shows which boat is nearest'),
  to: text(80).nullish(),
  startsAt: moment.optional().describe('Now when left out'),
  minutes: count(5, MINUTES_IN_A_DAY).optional().describe(`${USUAL_JOB_MINUTES} when left out`),
  boats: count(1, MAX_BOATS_ORDERED).optional().describe('One when left out'),
  tariffId: id.nullish().describe("That of the customer's contract, or else the only one, when left out"),
  divisionId: id.nullish().describe("The contract's, or else the first boat's, when left out"),
  customerReference: text(100).nullish(),
  note: note.nullish(),
  payers: z
    .array(
      z.object({ customerId: id, share: percentage.refine((share) => Number(share) > 0, 'Must be more than zero') }),
    )
    .max(10, 'At most 10 payers')
    .optional()
    .describe('Their percentages add up to 100. With none, the customer pays'),
});
export type HarbourOrderDraft = z.infer<typeof HarbourOrderDraft>;

export const TimesDraft = z.object({
  assetId: id,
  underWayAt: moment.nullish(),
  madeFastAt: moment.nullish(),
  letGoAt: moment.nullish(),
  backAt: moment.nullish(),
  waitingMinutes: count(0, MINUTES_IN_A_DAY).optional(),
});
export type TimesDraft = z.infer<typeof TimesDraft>;

export const ServedShip = HarbourOrder.pick({ shipName: true, grossTonnage: true, lengthMetres: true });
export type ServedShip = z.infer<typeof ServedShip>;

export const BoatFit = z.object({
  busyWith: z.string().nullable().describe('The job that holds her at that time. Null if she is free'),
  milesAway: z.number().nullable().describe('Nautical miles to where the job begins. Null if either place is unknown'),
  nearest: z.boolean().describe('Of those that are ready and free'),
  restBreaches: z.array(z.string()).describe('For each of her crew whose rest the job would break: who, and how'),
});
export type BoatFit = z.infer<typeof BoatFit>;

export const DispatchBoat = z.object({
  id: id.describe("The vessel's"),
  assetId: id,
  name: z.string(),
  notReady: z.string().nullable().describe('The first reason why she may not sail. Null if she is ready'),
  fit: BoatFit.nullable().describe('For the job that was named'),
});
export type DispatchBoat = z.infer<typeof DispatchBoat>;

const overrideReason = note.nullish().describe('Goes ahead though a boat is not ready. It needs job.override');
const writing = { access: 'job.dispatch', output: Job, touches: ['Job', 'JobLog'] } as const;
const onADay = z.object({ date: plainDate.optional().describe('Today when left out') });

function verb<In extends z.ZodObject>(name: string, summary: string, input: In): Command<In, typeof Job> {
  const route = { path: `/harbour-jobs/:id/${name}`, subject: `marine.harbour-job.${name}` };
  return command({ ...writing, ...route, summary, input });
}

const aboard = { access: 'job.run', offline: true } as const;

/** A harbour job is a job: it is read, listed and searched as any other. */
export const dispatch = {
  board: query({
    summary: "List a day's harbour jobs, the earliest first. Today's include any earlier one that is still open",
    path: '/dispatch-board',
    subject: 'marine.harbour-job.board',
    access: 'job.read',
    input: onADay,
    output: z.object({
      startsAt: instant.describe("When the day begins on the company's clock"),
      endsAt: instant,
      items: z.array(Job),
      more: z.boolean().describe('There are more than are listed'),
    }),
    shows: ['Job'],
  }),

  boats: query({
    summary: 'Say which boats are ready on a day and, for one job, which are free, nearest and rested',
    path: '/dispatch-boats',
    subject: 'marine.harbour-job.boats',
    access: 'vessel.read',
    input: onADay.extend({ jobId: id.optional() }),
    output: z.object({ items: z.array(DispatchBoat) }),
    shows: [
      'Job',
      'Vessel',
      'ShipCertificate',
      'Crew',
      'Assignment',
      'Cover',
      'WorkOrder',
      'NonConformity',
      'RestHours',
    ],
    deadlineMs: 20_000,
  }),

  ships: query({
    summary: 'Find ships that have been served, each with the size on her last order',
    path: '/served-ships',
    subject: 'marine.harbour-job.ships',
    access: 'job.read',
    input: z.object({ q: text(100).optional().describe('How her name begins') }),
    output: z.object({ items: z.array(ServedShip) }),
    shows: ['Job'],
  }),

  order: command({
    ...writing,
    summary: 'Take an order for a harbour job. It is refused if the tariff has no price for the ship',
    path: '/harbour-jobs',
    subject: 'marine.harbour-job.order',
    closedTo: 'those-aboard',
    input: HarbourOrderDraft,
    creates: true,
  }),

  change: command({
    ...writing,
    summary: 'Change the fields sent of an order that is on no issued invoice',
    method: 'PATCH',
    path: '/harbour-jobs/:id',
    subject: 'marine.harbour-job.change',
    closedTo: 'those-aboard',
    input: HarbourOrderDraft.partial().extend({ ...atVersion.shape, overrideReason }),
  }),

  assign: verb(
    'assign',
    'Give a job a boat that is ready and free, in place of another or not',
    atVersion.extend({ assetId: id, replacesId: id.nullish().describe('The boat that she relieves'), overrideReason }),
  ),

  unassign: verb(
    'unassign',
    'Take a boat off a job. One that got under way keeps her times, and is not charged',
    atVersion.extend({ assetId: id }),
  ),

  cancel: verb(
    'cancel',
    'Cancel an order, or correct its cancellation. A late one is charged by the tariff',
    atVersion.extend({
      reason,
      at: moment.optional().describe('When the customer called it off. Now when left out'),
      waived: z.boolean().optional().describe('Charge nothing for it, however late'),
    }),
  ),

  tap: {
    ...verb(
      'tap',
      'Record that a boat is under way, made fast, let go or back, and write her log. A repeat changes nothing',
      byId.extend({ assetId: id, tap: Tap, at: moment.optional().describe('Now when left out') }),
    ),
    ...aboard,
  },

  setTimes: {
    ...verb(
      'set-times',
      "Replace boats' times, and correct their logs and the job's price. A time that is left out is cleared",
      atVersion.extend({ boats: z.array(TimesDraft).min(1).max(MAX_BOATS_ORDERED) }),
    ),
    ...aboard,
  },

  priceAgain: {
    ...verb('price-again', 'Price a job that has ended by its tariff and discount as they are now', atVersion),
    access: 'invoice.write' as const,
  },
};
