import { type BoatTimes, dispatch, inWords, type Job, jobs, pages, type TimesDraft } from '@fairlead/contracts';
import {
  activitiesWith,
  assertPossible,
  daysTouched,
  LogDay,
  NO_TIMES,
  progressOf,
  refused,
  TIME_OF_TAP,
  type TimesChange,
  withTap,
  withTimes,
} from '@fairlead/rules';
import { keptJobs, keptLogs } from '../kept/jobs.kept';
import { blankLog, writeLog } from './log-record';
import { type StepContext, stepOf } from './step-definition';

/** A step makes one record, so a second new log, after midnight, shows only once shore has written it. */
function logTimes(assetId: string, change: TimesChange, step: StepContext): void {
  if (!step.holds(keptLogs)) return;
  const zone = step.profile.company.timeZone;
  let hasMadeOne = step.written.some(({ key }) => key === step.doing.newId);
  for (const date of daysTouched(change, zone)) {
    const kept = step.rows(keptLogs).find((log) => log.assetId === assetId && log.date === date);
    if (!kept && hasMadeOne) continue;
    hasMadeOne ||= !kept;
    const log = kept ?? blankLog(assetId, date, step);
    const activities = activitiesWith(change, log.activities, new LogDay(date, zone));
    writeLog({ ...log, status: 'draft', approvedBy: null }, { activities }, step);
  }
}

function record(job: Job, assetId: string, changed: (times: BoatTimes) => BoatTimes, step: StepContext): Job {
  const { harbour: order } = job;
  const before = job.bookings.find((booking) => booking.assetId === assetId)?.times;
  if (!order || !before) throw refused('unknown-boat', `She is not on ${job.number}.`, 'assetId');
  const after = changed(before);
  assertPossible(after, order, step.latest);
  logTimes(assetId, { jobId: job.id, shipName: order.shipName, before, after }, step);
  const bookings = job.bookings.map((booking) =>
    booking.assetId === assetId ? { ...booking, times: after } : booking,
  );
  if (order.cancelledAt) return { ...job, bookings };
  const { status, endedAt } = progressOf(
    order.boats,
    bookings.map(({ times }) => times ?? NO_TIMES),
  );
  return { ...job, bookings, status, completedOn: endedAt ? step.dayOf(endedAt) : null };
}

function timesInWords(draft: TimesDraft): string {
  const times = withTimes(NO_TIMES, draft);
  const given = Object.entries(TIME_OF_TAP).flatMap(([tap, field]) => {
    const at = times[field]?.slice(0, 16).replace('T', ' ');
    return at ? `${inWords(tap)} ${at} UTC` : [];
  });
  return [...given, `waited ${times.waitingMinutes} min`].join(', ');
}

const page = ({ id }: Job): string => pages.job(id);

export const tap = stepOf(dispatch.tap, {
  page,
  title: ({ number }, input) => `${inWords(input.tap)} on ${number}`,
  apply({ id, assetId, at, ...input }, step) {
    const job = record(step.get(keptJobs, id), assetId, (times) => withTap(times, input.tap, at ?? step.now), step);
    return step.put(keptJobs, step.changed(job, {}));
  },
});

export const setTimes = stepOf(dispatch.setTimes, {
  page,
  title: ({ number }) => `Corrected the times of ${number}`,
  merges: {
    read: jobs.get,
    asInput: ({ bookings }: Job) => ({ boats: bookings.map(({ assetId, times }) => ({ assetId, ...times })) }),
    rows: { boats: { key: ({ assetId }: TimesDraft) => assetId, name: () => 'Her times', says: timesInWords } },
  },
  apply({ id, boats }, step) {
    let job = step.get(keptJobs, id);
    for (const draft of boats) job = record(job, draft.assetId, (times) => withTimes(times, draft), step);
    return step.put(keptJobs, step.changed(job, {}));
  },
});
