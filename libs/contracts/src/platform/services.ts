import { z } from 'zod';
import { byId, id, instant, nothing } from './fields';
import { type Command, command, type Query, query } from './operation';
import type { ServiceName } from './service-names';
import { Task } from './tasks';

export const ParkedEvent = z.object({
  id,
  listener: z.string(),
  recordLabel: z.string(),
  action: z.string(),
  error: z.string(),
  parkedAt: instant,
});
export type ParkedEvent = z.infer<typeof ParkedEvent>;

export const FailedJob = z.object({
  id: z.string(),
  name: z.string(),
  error: z.string(),
  tries: z.int(),
  queuedAt: instant,
  nextTryAt: instant.nullable().describe('Null once it has been given up'),
});
export type FailedJob = z.infer<typeof FailedJob>;

export const ServiceState = z.object({
  parkedCount: z.int(),
  parked: z.array(ParkedEvent).describe('The oldest hundred'),
  failedJobCount: z.int(),
  failedJobs: z.array(FailedJob).describe('The oldest hundred'),
});
export type ServiceState = z.infer<typeof ServiceState>;

const jobsToRetry = z.object({
  id: z
    .string()
    .regex(/^\d{1,18}$/)
    .optional()
    .describe('All when left out'),
});
const Retried = z.object({ retried: z.int() });

/** A CSV file among the temporary files. */
export const ExportedTable = z.object({ name: z.string(), key: z.string(), rows: z.int() });
export type ExportedTable = z.infer<typeof ExportedTable>;
const ExportedTables = z.array(ExportedTable);

export type Housekeeping = {
  state: Query<typeof nothing, typeof ServiceState>;
  retryParked: Command<typeof byId, typeof nothing>;
  retryJobs: Command<typeof jobsToRetry, typeof Retried>;
  task: Query<typeof byId, typeof Task>;
  exportTables: Query<typeof nothing, typeof ExportedTables>;
};

/** The operations that every service answers about itself. */
export function housekeeping(service: ServiceName): Housekeeping {
  return {
    state: query({
      summary: `See that ${service} answers, the events that it has parked, and its jobs that have failed`,
      path: `/services/${service}`,
      subject: `${service}.service.state`,
      access: 'service.read',
      input: nothing,
      output: ServiceState,
      shows: ['Service'],
    }),
    retryParked: command({
      summary: 'Apply a parked event again',
      path: `/services/${service}/parked-events/:id/retry`,
      subject: `${service}.service.retry-parked`,
      access: 'service.manage',
      input: byId,
      output: nothing,
      touches: ['Service'],
    }),
    retryJobs: command({
      summary: 'Try a failed job again now, or all of them',
      path: `/services/${service}/failed-jobs/retry`,
      subject: `${service}.service.retry-jobs`,
      access: 'service.manage',
      input: jobsToRetry,
      output: Retried,
      touches: ['Service'],
    }),
    task: query({
      summary: 'Follow long work that the caller started',
      path: `/services/${service}/tasks/:id`,
      subject: `${service}.service.task`,
      access: 'signed-in',
      input: byId,
      output: Task,
    }),
    exportTables: query({
      summary: `Write all that ${service} keeps for the company as CSV files`,
      subject: `${service}.service.export-tables`,
      access: 'internal',
      input: nothing,
      output: ExportedTables,
      heavy: true,
    }),
  };
}
