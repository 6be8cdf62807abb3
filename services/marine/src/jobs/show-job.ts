import {
  type Caller,
  holds,
  isLimitedToDivisions,
  isLimitedToVessels,
  type Job,
  reaches,
  reachOf,
} from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';
import { spanOf } from './booking-times';
import { type BookingEntity, JobEntity } from './job.entity';
import { jobLifecycle, type JobVerb } from './job.lifecycle';

export function bookingsInReach({ lines }: JobEntity, caller: Caller): BookingEntity[] {
  return lines.filter((booking) => reaches(caller, reachOf(booking)));
}

/** A limited user sees a job that books one of their assets, and changes only one that is all theirs. */
export function isWhollyOwn(job: JobEntity, caller: Caller): boolean {
  const isInOwnDivision = !isLimitedToDivisions(caller) || caller.divisionIds.some((id) => id === job.divisionId);
  return isInOwnDivision && bookingsInReach(job, caller).length === job.lines.length;
}

/** A harbour job starts and ends by its boats' times. */
function harbourVerbs(job: JobEntity, caller: Caller): string[] {
  const isOpen = job.status === 'planned' || job.status === 'active';
  const dispatches = holds(caller, 'job.dispatch') && isWhollyOwn(job, caller) && !isLimitedToVessels(caller);
  return [
    ...(dispatches ? ['change-order'] : []),
    ...(dispatches && isOpen ? ['assign'] : []),
    ...(dispatches && job.status !== 'completed' ? ['cancel-order'] : []),
    ...(holds(caller, 'job.run') ? ['record-times'] : []),
  ];
}

export function toJob(job: JobEntity, caller: Caller, loggedJobIds: readonly string[]): Job {
  const hasWork = loggedJobIds.includes(job.id) || job.lines.some(({ onHireOn }) => onHireOn);
  const verbs = jobLifecycle.actionsFor(job, caller);
  const among = (applies: Partial<Record<JobVerb, boolean>>): JobVerb[] => verbs.filter((verb) => applies[verb]);
  const isOwn = isWhollyOwn(job, caller);
  const bookings = bookingsInReach(job, caller);
  return {
    ...job,
    ...spanOf(job.days, caller.company.timeZone),
    assetNames: [...new Set(bookings.map(({ assetName }) => assetName))].join(', '),
    bookings: bookings.map((booking) => ({
      ...booking,
      actions: among({ 'on-hire': booking.basis === 'hire', 'off-hire': booking.onHireOn !== null }),
    })),
    actions: job.harbour
      ? harbourVerbs(job, caller)
      : among({ edit: isOwn, cancel: isOwn && !hasWork, start: true, complete: true }),
  };
}

/** Those of the jobs that a log names. */
export async function loggedAmong({ db }: Context, ids: readonly string[]): Promise<string[]> {
  const rows = await db.query<{ id: string }[]>(
    'SELECT id FROM jobs WHERE id = ANY($1) AND EXISTS (SELECT FROM log_shares WHERE job_id = jobs.id)',
    [ids],
  );
  return rows.map(({ id }) => id);
}

export async function showJob(context: Context, id: string): Promise<Job> {
  return toJob(await context.get(JobEntity, id), context.caller, await loggedAmong(context, [id]));
}
