import { z } from 'zod';
import { Activity } from '../jobs/activities';
import { LoggedActivity } from '../jobs/job-log';
import { byId, plainDate } from '../platform/fields';
import { query } from '../platform/operation';

export const Contradiction = z.object({
  from: z.string(),
  to: z.string(),
  activity: Activity,
  found: z.enum(['moving', 'stopped']),
  minutes: z.int().describe('For how much of the activity'),
  knots: z.number().describe('Her highest speed in that time'),
});
export type Contradiction = z.infer<typeof Contradiction>;

export const LogCheck = z.object({
  state: z.enum(['no-telemetry', 'agrees', 'contradicted']),
  contradictions: z.array(Contradiction),
});
export type LogCheck = z.infer<typeof LogCheck>;

export const ProposedActivity = LoggedActivity.pick({
  from: true,
  to: true,
  activity: true,
  jobId: true,
  remark: true,
});
export type ProposedActivity = z.infer<typeof ProposedActivity>;

export const logChecks = {
  check: query({
    summary: "Set a log's activities against her speed at the time",
    path: '/job-logs/:id/telemetry-check',
    subject: 'marine.log-check.check',
    access: 'job-log.read',
    input: byId,
    output: LogCheck,
    shows: ['JobLog', 'Device'],
  }),
  propose: query({
    summary: "Propose a day's activities from her arrivals at sites and her departures. Nothing is stored",
    path: '/assets/:id/proposed-log',
    subject: 'marine.log-check.propose',
    access: 'job-log.read',
    input: byId.extend({ date: plainDate.optional().describe('Today when left out') }),
    output: z.object({ activities: z.array(ProposedActivity).describe('None if her track calls at no site') }),
    shows: ['Job', 'Site', 'Device'],
  }),
};
