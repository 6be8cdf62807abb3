import { type LogEntries, type LoggedDial, printedDay } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { type LogDay, minutesIn } from '@fairlead/rules';
import { assign, refused } from '@fairlead/service-kit';
import type { JobEntity } from '../jobs/job.entity';
import { type JobLogEntity, LogShareEntity } from './job-log.entity';

interface Surroundings {
  day: LogDay;
  /** Those that the log may name. */
  jobs: readonly JobEntity[];
  dials: LoggedDial[] | undefined;
}

/** Writes what was sent into a draft, apart from its fuel, and works out each job's share of it. */
export function writeEntries(log: JobLogEntity, entries: LogEntries, { day, jobs, dials }: Surroundings): void {
  const numbers = new Map([
    ...log.lines.map(({ jobId, jobNumber }) => [jobId, jobNumber] as const),
    ...jobs.map(({ id, number }) => [id, number] as const),
  ]);
  function onJob(jobId: string | null, field: string): { jobId: string | null; jobNumber: string | null } {
    const jobNumber = jobId === null ? null : numbers.get(jobId);
    if (jobNumber !== undefined) return { jobId, jobNumber };
    const detail = `This job does not book ${log.assetName} for logs on ${printedDay(log.date)}. Choose another.`;
    throw refused('not-booked', detail, field);
  }

  const { activities, quantities, weather, windForce, waveHeight, crewAboard, passengers, remarks } = entries;
  assign(log, {
    weather,
    windForce,
    crewAboard,
    passengers,
    remarks,
    dials,
    waveHeight: waveHeight && plain(waveHeight),
  });
  if (activities) {
    log.activities = day
      .time(activities)
      .map((timed, at) => ({ ...timed, ...onJob(timed.jobId, `activities.${at}.jobId`) }));
  }

  const [onlyJobId = null, ...others] = new Set(log.activities.flatMap(({ jobId }) => jobId ?? []));
  log.quantities =
    quantities?.flatMap(({ name, quantity, unit = null, jobId }, at) => {
      const field = `quantities.${at}.jobId`;
      if (quantity === undefined) return [];
      if (jobId === undefined && others.length > 0) {
        throw refused('job-required', `The day has several jobs. Say which one ${name} was for.`, field);
      }
      return { name, quantity: plain(quantity), unit, ...onJob(jobId === undefined ? onlyJobId : jobId, field) };
    }) ?? log.quantities;

  const named = new Set([...log.activities, ...log.quantities].flatMap(({ jobId }) => jobId ?? []));
  log.lines = [...named].map((jobId) =>
    assign(log.lines.find((share) => share.jobId === jobId) ?? new LogShareEntity(), {
      jobId,
      jobNumber: numbers.get(jobId),
      minutes: minutesIn(log.activities.filter((activity) => activity.jobId === jobId)),
    }),
  );
  log.jobNumbers = log.lines.map(({ jobNumber }) => jobNumber).join(', ');
}
