import type { Activity, ActivityDraft, BoatTimes, LoggedActivity } from '@fairlead/contracts';
import { DateTime } from 'luxon';
import { dateAt, datesIn } from '../calendar';
import type { LogDay } from '../logs/log-day';
import { minutesAfter } from './boat-times';

/** In milliseconds since 1970. */
interface Leg {
  start: number;
  end: number;
  activity: Activity;
}

type Entry = Leg & Pick<LoggedActivity, 'jobId' | 'remark'>;

export interface TimesChange {
  jobId: string;
  shipName: string;
  before: BoatTimes;
  after: BoatTimes;
}

/** What she did between her taps. A leg is logged once it has ended. */
function legsOf({ underWayAt, madeFastAt, letGoAt, backAt, waitingMinutes }: BoatTimes): Leg[] {
  const turns: [string | null, Activity][] = [
    [underWayAt, 'transit'],
    [madeFastAt && minutesAfter(madeFastAt, -waitingMinutes), 'standby'],
    [madeFastAt, 'working'],
    [letGoAt, 'transit'],
    [backAt, 'in-port'],
  ];
  const made = turns.flatMap(([at, activity]) => (at ? { start: Date.parse(at), activity } : []));
  return made.map((turn, at) => ({ ...turn, end: made[at + 1]?.start ?? turn.start })).filter(hasLength);
}

function hasLength({ start, end }: Leg): boolean {
  return start < end;
}

function legsOnlyIn(times: BoatTimes, other: BoatTimes): Leg[] {
  const others = new Set(legsOf(other).map((leg) => JSON.stringify(leg)));
  return legsOf(times).filter((leg) => !others.has(JSON.stringify(leg)));
}

/** The days whose logs a change of times may touch. */
export function daysTouched({ before, after }: TimesChange, zone: string): string[] {
  const dayOf = (ms: number): string => dateAt(new Date(ms).toISOString(), zone);
  const legs = [...legsOnlyIn(before, after), ...legsOnlyIn(after, before)];
  return [...new Set(legs.flatMap(({ start, end }) => datesIn({ from: dayOf(start), to: dayOf(end - 1) })))].sort();
}

function without(entry: Entry, leg: Leg): Entry[] {
  const [head, tail] = [Math.min(entry.end, leg.start), Math.max(entry.start, leg.end)];
  return [
    { ...entry, end: head },
    { ...entry, start: tail },
  ].filter(hasLength);
}

/** A log has no gaps, so the time between two jobs is in port until the master says otherwise. */
function withoutGaps(entries: readonly Entry[]): Entry[] {
  const isPlainlyInPort = (entry?: Entry): entry is Entry =>
    entry?.activity === 'in-port' && !entry.jobId && !entry.remark;
  const whole: Entry[] = [];
  const append = (entry: Entry): void => {
    const last = whole.at(-1);
    if (isPlainlyInPort(last) && isPlainlyInPort(entry)) last.end = entry.end;
    else if (hasLength(entry)) whole.push({ ...entry });
  };
  for (const entry of entries.toSorted((a, b) => a.start - b.start)) {
    append({
      start: whole.at(-1)?.end ?? entry.start,
      end: entry.start,
      activity: 'in-port',
      jobId: null,
      remark: null,
    });
    append(entry);
  }
  return whole;
}

/** A day's activities once a boat's times have changed. Only changed legs are written, so the rest stays as typed. */
export function activitiesWith(change: TimesChange, logged: readonly LoggedActivity[], day: LogDay): ActivityDraft[] {
  const { jobId, shipName, before, after } = change;
  const onTheDay = (legs: Leg[]): Leg[] =>
    legs.map((leg) => ({ ...leg, start: Math.max(leg.start, +day.start), end: Math.min(leg.end, +day.end) }));
  const present = logged.map((entry): Entry => ({
    ...entry,
    start: +day.instantOf(entry.from, 'activities'),
    end: +day.instantOf(entry.to, 'activities'),
  }));
  let entries = present;
  for (const leg of onTheDay(legsOnlyIn(before, after)).filter(hasLength)) {
    entries = entries.flatMap((entry) => (entry.jobId === jobId ? without(entry, leg) : entry));
  }
  for (const leg of onTheDay(legsOnlyIn(after, before)).filter(hasLength)) {
    const earlier = present.find(
      (entry) =>
        entry.jobId === jobId && entry.activity === leg.activity && entry.start < leg.end && leg.start < entry.end,
    );
    const remark = earlier?.remark ?? (leg.activity === 'working' ? shipName : null);
    entries = [...entries.flatMap((entry) => without(entry, leg)), { ...leg, jobId, remark }];
  }
  const shown = (ms: number): string => day.clockTimeOf(DateTime.fromMillis(ms, { zone: day.start.zone }));
  return withoutGaps(entries).map((entry) => ({
    ...{ from: shown(entry.start), to: shown(entry.end) },
    ...{ activity: entry.activity, jobId: entry.jobId, remark: entry.remark },
  }));
}
