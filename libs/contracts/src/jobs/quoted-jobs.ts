import { id, nothing } from '../platform/fields';
import { command, query } from '../platform/operation';
import { HarbourOrderDraft } from './dispatch';
import { JobDraft, JobRow } from './job';

const making = { access: 'internal', output: JobRow.pick({ id: true, number: true }), touches: ['Job'] } as const;

/** What billing asks as a quote is accepted. It chooses the job's id, so asking again gives the same job. */
export const quotedJobs = {
  check: query({
    summary: 'Refuse a job that could not be planned now',
    subject: 'marine.quoted-job.check',
    access: 'internal',
    input: JobDraft,
    output: nothing,
  }),
  plan: command({
    ...making,
    summary: 'Plan the job of a quote that has rates',
    subject: 'marine.quoted-job.plan',
    input: JobDraft.extend({ id }),
  }),
  order: command({
    ...making,
    summary: 'Take the harbour order of a quote that has a tariff',
    subject: 'marine.quoted-job.order',
    input: HarbourOrderDraft.extend({ id, contractId: id }),
  }),
};
