import { z } from 'zod';
import { byId, computed, id, instant, nothing, plainDate } from '../platform/fields';
import { command, query } from '../platform/operation';
import { SigningState } from '../proof/statement';
import { Activity } from './activities';
import { JobStatus } from './job';

/** So that an answer fits in one message. */
export const MAX_BILLABLE_LOGS = 1000;
export const MAX_PRINTED_LOGS = 62;

const onAJob = { jobId: id, jobNumber: z.string(), assetId: id, assetName: z.string() };

/** A log may name several jobs, for several customers, so it is billed job by job. */
export const LogShare = z.object({ logId: id, jobId: id });
export type LogShare = z.infer<typeof LogShare>;

/** One job's share of an approved log. */
export const BillableLog = z.object({
  ...onAJob,
  logId: id,
  date: plainDate,
  approvedAt: instant.describe('Tells this approval from one before or after a reopening'),
  dayMinutes: z.int().describe('The length of the whole day, on a part day too: 1440, or otherwise when clocks change'),
  minutes: z.partialRecord(Activity, z.int()).describe('The sum of the activities that name this job'),
  quantities: z
    .array(z.object({ name: z.string(), quantity: computed, unit: z.string().nullable() }))
    .describe("Named as the contract's measures"),
  signing: SigningState,
});
export type BillableLog = z.infer<typeof BillableLog>;

/** Plant that has gone on hire. Both days are charged. Billing keeps which days it has billed. */
export const Hire = z.object({
  ...onAJob,
  id: id.describe("The booking's"),
  onHireOn: plainDate,
  offHireOn: plainDate.nullable(),
  signedThrough: plainDate.nullable().describe('The last day that the customer has signed for'),
  disputed: z.boolean(),
});
export type Hire = z.infer<typeof Hire>;

export const BillableWork = z.object({
  bookings: z.array(z.object(onAJob)).describe('The vessels and assets of each job'),
  hires: z.array(Hire),
  jobs: z.array(z.object({ id, number: z.string() })).describe('All that are on the contract now'),
});
export type BillableWork = z.infer<typeof BillableWork>;

export const JobReference = z.object({
  id,
  number: z.string(),
  status: JobStatus,
  customerId: id,
  contractId: id.nullable(),
  divisionId: id.nullable(),
  vesselAssetIds: z.array(id).describe('The vessels that it books'),
});
export type JobReference = z.infer<typeof JobReference>;

/** What billing asks of marine, which owns which logs are billed. */
export const billableWork = {
  lookUpJob: query({
    summary:
      "Find the job that an invoice, a bill, an order or an issue names. Null if unknown or out of the caller's reach",
    subject: 'marine.billable-work.look-up-job',
    access: 'internal',
    input: byId,
    output: JobReference.nullable(),
  }),
  find: query({
    summary: "List what can be billed on all of a contract's jobs, up to and including a day",
    subject: 'marine.billable-work.find',
    access: 'internal',
    input: z.object({ contractId: id, through: plainDate }),
    output: BillableWork,
  }),
  logs: query({
    summary: "List the approved logs on a contract's jobs that no invoice has claimed, a page at a time",
    subject: 'marine.billable-work.logs',
    access: 'internal',
    input: z.object({
      contractId: id,
      through: plainDate,
      invoiceId: id.optional().describe('Those that this invoice holds count too'),
      after: id.optional().describe('The next of the answer before'),
    }),
    output: z.object({ items: z.array(BillableLog), next: id.nullable() }),
  }),
  /**
   * It agrees only if each log still has that approval, no other invoice holds its share, and this invoice has not
   * been freed. A log with a claimed share can't be reopened, and is invoiced once all of its shares are claimed.
   * It may come with no caller.
   */
  claim: command({
    summary: 'Claim logs for an invoice, all or none. Asking again gives the same answer',
    subject: 'marine.billable-work.claim',
    access: 'internal',
    input: z.object({ invoiceId: id, logs: z.array(LogShare.extend({ approvedAt: instant })) }),
    output: z.object({ agreed: z.boolean() }),
    touches: ['JobLog', 'Job'],
  }),
  /** It may come with no caller, twice, or ahead of the claim, which must then be refused. */
  free: command({
    summary: 'Free the logs that an invoice no longer bills, for good',
    subject: 'marine.billable-work.free',
    access: 'internal',
    input: z.object({ invoiceId: id, except: z.array(LogShare).describe('Those that it still bills') }),
    output: nothing,
    touches: ['JobLog', 'Job'],
  }),
  signingOfJobs: query({
    summary: 'Say of each of some jobs whether the customer has signed all of its logs as they stand',
    subject: 'marine.billable-work.signing-of-jobs',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.record(z.string(), SigningState),
  }),

  print: query({
    summary: 'Print logs for a customer with their signatures and tracks. Time on any other job names no customer',
    subject: 'marine.billable-work.print',
    access: 'internal',
    input: z.object({
      logs: z.array(LogShare).max(MAX_PRINTED_LOGS),
      jobIds: z.array(id).describe('Those billed for other work than logs, whose signatures are printed too'),
    }),
    output: z.object({ pdf: z.base64().nullable().describe('Null with nothing to print') }),
  }),
};
