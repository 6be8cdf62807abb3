import {
  type Booking,
  dispatch,
  type Input,
  type Job,
  type JobLog,
  jobLogs,
  jobs,
  type LoggedFuel,
  type LogStart,
  type MissingLog,
  type Output,
  printedDay,
} from '@fairlead/contracts';
import { after, datesIn, dialledMeter, isIn, LogDay, overlapOf, type Period } from '@fairlead/rules';
import { type CopyView, NotKept } from '../copy/copy-view';
import { keptDocuments } from '../copy/kept-list';
import { answer, gather, KeptPart } from '../copy/kept-part';
import { boardOf } from './harbour-board';
import { isOnOrUnder, keptMeters } from './maintenance.kept';
import { keptFleet } from './vessels.kept';

export const LOG_DAYS_KEPT = 45;

export const keptJobs = keptDocuments({
  name: 'jobs',
  ...jobs,
  collect: (reader) =>
    gather(reader.vessels, async ({ assetId }) => [
      ...(await reader.list(jobs.list, { assetId, current: true })),
      ...(await reader.list(jobs.list, { assetId, status: 'completed', limit: 20 })),
      // A boat that was under way when her order was cancelled has yet to tap that she is back.
      ...(await reader.list(jobs.list, { assetId, status: 'cancelled', limit: 5 })),
    ]),
  searched: ({ number, title, customerName }) => [number, title, customerName],
  filters: {
    current: ({ status }, current) => (status === 'planned' || status === 'active') === current,
    assetId: ({ bookings }, id) => bookings.some(({ assetId }) => assetId === id),
  },
  sorts: { customer: ({ customerName }) => customerName },
  hit: ({ number, title }) => ({ type: 'job', label: number, detail: title }),
  answers: (part) => [answer(dispatch.board, (input, copy) => boardOf(copy.rows(part), input, copy))],
});

export const keptLogs = keptDocuments({
  name: 'job-logs',
  ...jobLogs,
  collect: (reader) => {
    const from = after(reader.today, { days: -LOG_DAYS_KEPT });
    return gather(reader.vessels, ({ assetId }) => reader.list(jobLogs.list, { assetId, from }));
  },
  searched: ({ assetCode, assetName, jobNumbers }) => [assetCode, assetName, jobNumbers],
  filters: {
    jobId: ({ shares }, id) => shares.some(({ jobId }) => jobId === id),
    from: ({ date }, from) => date >= from,
    to: ({ date }, to) => date <= to,
  },
  sorts: { asset: ({ assetName }) => assetName },
  hit: ({ assetName, date }) => ({ type: 'job-log', label: `Log of ${assetName}, ${printedDay(date)}` }),
  answers: () => [answer(jobLogs.missing, missingLogs)],
});

/** It holds the contracts' measures, and the fuel of a log that is too old to be kept. */
export const keptLogStarts = new KeptPart<LogStart>({
  name: 'log-starts',
  source: jobLogs.startFrom,
  async collect(reader) {
    const found = await gather(reader.vessels, async ({ assetId: id }) => {
      const start = await reader.one(jobLogs.startFrom, { id });
      return start && { id, start: { ...start, meters: [] } };
    });
    return found.map(({ id, start }) => [id, start]);
  },
  answers: () => [answer(jobLogs.startFrom, ({ id, date }, copy) => logStart(id, date ?? copy.today, copy))],
});

export function firstKeptDay(copy: CopyView): string {
  return after(copy.dayOf(copy.readAt(keptLogs)), { days: -LOG_DAYS_KEPT });
}

/** A booking that ends at midnight does not touch the day that begins then. */
function daysOf({ startsAt, endsAt }: Booking, copy: CopyView): Period {
  return { from: copy.dayOf(startsAt), to: copy.dayOf(new Date(Date.parse(endsAt) - 1).toISOString()) };
}

function bookingsForLogs({ bookings }: Job, assetId: string): Booking[] {
  return bookings.filter((booking) => booking.assetId === assetId && booking.basis === 'logs');
}

export function bookingsOn(assetId: string, date: string, copy: CopyView): Booking[] {
  const all = copy.rowsIfKept(keptJobs).flatMap((job) => bookingsForLogs(job, assetId));
  return all.filter((booking) => !booking.released && isIn(date, daysOf(booking, copy)));
}

/** The last log with fuel before a day. */
export function fuelBefore(assetId: string, date: string, copy: CopyView): (LoggedFuel & { date: string }) | null {
  const [last] = logsBefore(assetId, date, copy).filter(({ fuel }) => fuel);
  if (last?.fuel) return { ...last.fuel, date: last.date };
  const isOlderThanKept = !copy
    .rows(keptLogs)
    .some((log) => log.assetId === assetId && log.fuel && log.date < copy.dayOf(copy.readAt(keptLogStarts)));
  const { fuelBefore: fuel } = copy.get(keptLogStarts, assetId);
  return fuel && isOlderThanKept ? { ...fuel, date: firstKeptDay(copy) } : null;
}

function logsBefore(assetId: string, date: string, copy: CopyView): JobLog[] {
  const earlier = copy.rows(keptLogs).filter((log) => log.assetId === assetId && log.date < date);
  return earlier.sort((a, b) => b.date.localeCompare(a.date));
}

export function logStart(assetId: string, date: string, copy: CopyView): LogStart {
  const known = copy.get(keptLogStarts, assetId);
  if (date < firstKeptDay(copy) || date > copy.today) throw new NotKept();
  const booked = bookingsOn(assetId, date, copy);
  const named = copy.rowsIfKept(keptJobs).flatMap((job) => {
    const own = bookingsForLogs(job, assetId).filter((booking) => daysOf(booking, copy).from <= date);
    const isBooked = own.some((booking) => booked.includes(booking));
    const hasRunOver = own.length > 0 && (job.status === 'active' || (job.completedOn ?? '') >= date);
    const measures = known.jobs.find(({ id }) => id === job.id)?.measures ?? [];
    return isBooked || hasRunOver
      ? { id: job.id, number: job.number, title: job.title, measures, booked: isBooked }
      : [];
  });
  const dialled = copy
    .rowsIfKept(keptMeters)
    .filter((meter) => meter.active && !meter.follows && isOnOrUnder(meter, assetId, copy));

  return {
    logId: copy.rows(keptLogs).find((log) => log.assetId === assetId && log.date === date)?.id ?? null,
    assetName: known.assetName,
    dayMinutes: new LogDay(date, copy.profile.company.timeZone).minutes,
    jobs: named.sort((a, b) => Number(b.booked) - Number(a.booked)),
    meters: dialled.sort((a, b) => a.assetCode.localeCompare(b.assetCode)).map((meter) => dialledMeter(meter, assetId)),
    before: logsBefore(assetId, date, copy)[0] ?? (known.before && known.before.date < date ? known.before : null),
    fuelBefore: fuelBefore(assetId, date, copy),
  };
}

function missingLogs(
  { assetId, jobId }: Input<typeof jobLogs.missing>,
  copy: CopyView,
): Output<typeof jobLogs.missing> {
  const past = { from: firstKeptDay(copy), to: after(copy.today, { days: -1 }) };
  const written = new Set(copy.rows(keptLogs).map((log) => `${log.assetId} ${log.date}`));
  const missing = new Map<string, MissingLog>();
  const begun = copy.rows(keptJobs).filter(({ id, status }) => status !== 'planned' && id === (jobId ?? id));

  for (const vessel of copy.rows(keptFleet).filter((each) => each.assetId === (assetId ?? each.assetId))) {
    for (const job of begun) {
      const periods = bookingsForLogs(job, vessel.assetId).flatMap(
        (booking) => (!booking.released && overlapOf(daysOf(booking, copy), past)) || [],
      );
      for (const date of new Set(periods.flatMap(datesIn))) {
        const id = `${vessel.assetId} ${date}`;
        const jobNumbers = [missing.get(id)?.jobNumbers ?? [], job.number].flat().join(', ');
        if (!written.has(id))
          missing.set(id, { id, date, assetId: vessel.assetId, assetName: vessel.name, jobNumbers });
      }
    }
  }
  const items = [...missing.values()].sort((a, b) => b.date.localeCompare(a.date));
  return { items, total: items.length };
}
