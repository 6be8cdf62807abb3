import { z } from 'zod';
import { atVersion, byId, flag, id, instant, note, plainDate, reason } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, query } from '../platform/operation';
import { Booking, Job, JobDraft, JobMargin, JobReadiness, JobRow, JobStatus } from './job';

export const MAX_TIMELINE_BOOKINGS = 1000;

export const TimelineBooking = Booking.extend({
  jobId: id,
  jobNumber: z.string(),
  title: z.string(),
  status: JobStatus,
  customerName: z.string(),
});
export type TimelineBooking = z.infer<typeof TimelineBooking>;

const overrideReason = note.nullish().describe('Goes ahead though a vessel is not ready. It needs job.override');
const hireChange = atVersion.extend({ bookingId: id, date: plainDate.optional().describe('Today when left out') });

const reading = { access: 'job.read', shows: ['Job'] } as const;
const writing = { access: 'job.write', output: Job, touches: ['Job', 'JobLog'] } as const;

function verb<In extends z.ZodObject>(name: string, summary: string, input: In): Command<In, typeof Job> {
  const route = { path: `/jobs/:id/${name}`, subject: `marine.job.${name}` };
  return command({ ...writing, ...route, access: name === 'cancel' ? 'job.write' : 'job.run', summary, input });
}

export const jobs = {
  list: query({
    ...reading,
    summary: 'List jobs',
    path: '/jobs',
    subject: 'marine.job.list',
    input: z.object({
      ...listFields(['startsOn', 'number', 'customer'], '-startsOn'),
      status: JobStatus.optional(),
      current: flag.optional().describe('Planned or active'),
      onHire: flag.optional().describe('With plant that is on hire now'),
      customerId: id.optional(),
      contractId: id.optional(),
      siteId: id.optional(),
      assetId: id.optional(),
    }),
    output: pageOf(JobRow),
    sheet: {
      name: 'jobs',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Title', field: 'title' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Customer', field: 'customerName' },
        { header: 'Contract', field: 'contractNumber' },
        { header: 'Site', field: 'siteName' },
        { header: 'Vessels and assets', field: 'assetNames' },
        { header: 'Starts', field: 'startsOn', type: 'date' },
        { header: 'Ends', field: 'endsOn', type: 'date' },
      ],
    },
  }),
  timeline: query({
    ...reading,
    summary: 'List the bookings that touch a range of days, the next four weeks unless given',
    path: '/bookings',
    subject: 'marine.job.timeline',
    input: z.object({ from: plainDate.optional(), to: plainDate.optional(), assetId: id.optional() }),
    output: z.object({
      startsAt: instant.describe("When the first day begins on the company's clock"),
      endsAt: instant,
      items: z.array(TimelineBooking),
      more: z.boolean().describe('More are booked than are listed'),
    }),
  }),
  get: query({
    ...reading,
    summary: 'Get one job, with its bookings',
    path: '/jobs/:id',
    subject: 'marine.job.get',
    input: byId,
    output: Job,
  }),
  readiness: query({
    summary: "See whether a job's vessels are ready for the days that they are booked",
    path: '/jobs/:id/readiness',
    subject: 'marine.job.readiness',
    access: 'job.read',
    input: byId,
    output: JobReadiness,
    shows: ['Job', 'Vessel', 'Cover', 'WorkOrder', 'Project'],
  }),
  margin: query({
    summary: "Set a job's revenue against its services, parts and fuel",
    path: '/jobs/:id/margin',
    subject: 'marine.job.margin',
    access: 'invoice.read',
    input: byId,
    output: JobMargin,
    shows: ['Job', 'JobLog', 'Books'],
  }),
  create: command({
    ...writing,
    summary: 'Plan a job, and book its vessels and assets',
    path: '/jobs',
    subject: 'marine.job.create',
    input: JobDraft,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of a job. Bookings, when sent, replace all of its bookings',
    method: 'PATCH',
    path: '/jobs/:id',
    subject: 'marine.job.update',
    input: JobDraft.partial().extend({ ...atVersion.shape, overrideReason }),
  }),
  start: verb('start', 'Start a job, if its vessels are ready for their days', atVersion.extend({ overrideReason })),
  complete: verb('complete', 'Complete a job, and free what is left of its bookings', atVersion),
  cancel: verb('cancel', 'Cancel a job on which no work is recorded', atVersion.extend({ reason })),
  onHire: verb('on-hire', 'Record the day that plant went on hire, or correct it', hireChange),
  offHire: verb('off-hire', 'Record the last day of its hire, or correct it', hireChange),
};
