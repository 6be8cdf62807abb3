import type { Booking, HarbourOrder, LoggedActivity, LoggedDay, LoggedQuantity, WorkPart } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { isSameService, servicesOf } from './services';

export interface WorkedLog {
  assetId: string;
  assetName: string;
  date: string;
  activities: readonly LoggedActivity[];
  quantities: readonly LoggedQuantity[];
  fuel: { burnt: string } | null;
  remarks: string | null;
}

/** What is on record of a job, as far as one reader may see it. */
export interface RecordedWork {
  job: { id: string; customerId: string; completedOn: string | null; harbour: HarbourOrder | null };
  bookings: readonly Pick<Booking, 'id' | 'assetId' | 'assetName' | 'onHireOn' | 'offHireOn' | 'times'>[];
  /** Those that name the job. */
  logs: readonly WorkedLog[];
  today: string;
  timeZone: string;
  /** It is narrowed to its one log. */
  isOneLog?: boolean;
}

/** Tells a job's parts apart. It is stored, and stays the same when a part is corrected. */
export function keyOfPart(part: WorkPart): string {
  if (part.kind === 'day') return `day ${part.assetId} ${part.date}`;
  return 'bookingId' in part ? `${part.kind} ${part.bookingId}` : part.kind;
}

function textOrNull(text: string | null): string | null {
  return text === '' ? null : text;
}

export function loggedDayOf({ assetId, assetName, date, fuel, ...log }: WorkedLog, jobId: string): LoggedDay {
  const isOwn = (entry: { jobId: string | null }): boolean => entry.jobId === jobId;
  return {
    ...{ kind: 'day', assetId, assetName, date },
    activities: log.activities
      .filter(isOwn)
      .map(({ from, to, activity, remark }) => ({ from, to, activity, remark: textOrNull(remark) })),
    quantities: log.quantities
      .filter(isOwn)
      .map(({ name, quantity, unit }) => ({ name, quantity: plain(quantity), unit: textOrNull(unit) })),
    fuelBurnt: fuel && Number(fuel.burnt) > 0 ? plain(fuel.burnt) : null,
    remarks: textOrNull(log.remarks),
  };
}

/** Oldest first. */
export function partsOf({ job, bookings, logs, today, timeZone, isOneLog }: RecordedWork): WorkPart[] {
  if (job.harbour) {
    const boats = bookings.filter(({ assetId }) => !isOneLog || logs.some((log) => log.assetId === assetId));
    return servicesOf(job.harbour, boats, timeZone);
  }
  const days = logs.map((log) => loggedDayOf(log, job.id));
  if (isOneLog) return days;

  const hires = bookings.flatMap(({ id: bookingId, assetId, assetName, onHireOn, offHireOn }): WorkPart | [] =>
    onHireOn ? { kind: 'hire', bookingId, assetId, assetName, date: onHireOn, through: offHireOn ?? today } : [],
  );
  const done = [...days, ...hires].sort((a, b) => (a.date + keyOfPart(a)).localeCompare(b.date + keyOfPart(b)));
  return job.completedOn ? [...done, { kind: 'completion', date: job.completedOn }] : done;
}

/** A day's fuel and remarks may be about another customer's job, so only a log that has none shows them. */
export function asShown(part: WorkPart, { job, logs, isOneLog }: RecordedWork): WorkPart {
  if (part.kind !== 'day') return part;
  const entries = logs.flatMap(({ activities, quantities }) => [...activities, ...quantities]);
  const isAllTheirs = isOneLog && entries.every(({ jobId }) => jobId === null || jobId === job.id);
  return isAllTheirs ? part : { ...part, fuelBurnt: null, remarks: null };
}

function entriesOf({ activities, quantities }: LoggedDay): string {
  return JSON.stringify([
    activities.map(({ from, to, activity, remark }) => [from, to, activity, textOrNull(remark)]),
    quantities.map(({ name, quantity, unit }) => [name, plain(quantity), textOrNull(unit)]),
  ]);
}

/** Whether all that someone was shown of a part is still on record. A vessel's new name changes nothing. */
export function isStillTrue(shown: WorkPart, present: WorkPart): boolean {
  if (keyOfPart(shown) !== keyOfPart(present)) return false;
  if (shown.kind === 'service' && present.kind === 'service') return isSameService(shown, present);
  if (shown.date !== present.date) return false;
  if (shown.kind === 'hire' && present.kind === 'hire') return shown.through <= present.through;
  if (shown.kind !== 'day' || present.kind !== 'day') return true;
  const isKept = (note: 'fuelBurnt' | 'remarks'): boolean => !shown[note] || shown[note] === present[note];
  return entriesOf(shown) === entriesOf(present) && isKept('fuelBurnt') && isKept('remarks');
}
