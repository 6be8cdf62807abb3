import { type ActivityDraft, CLOCK_TIME, type LoggedActivity, type LogStart, type Meter } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { DateTime } from 'luxon';
import { earlierOf } from '../calendar';
import { refused } from '../problem';

export type TimedActivity = Omit<LoggedActivity, 'jobNumber'>;

/** One day on the company's clock. It has 23 or 25 hours when that clock is changed. */
export class LogDay {
  readonly start: DateTime;
  readonly end: DateTime;

  constructor(
    readonly date: string,
    zone: string,
  ) {
    this.start = DateTime.fromISO(date, { zone });
    this.end = this.start.plus({ days: 1 }).startOf('day');
  }

  get minutes(): number {
    return this.end.diff(this.start, 'minutes').minutes;
  }

  instantOf(time: string, field: string): DateTime {
    const [, hours, minutes = '00', offset] = CLOCK_TIME.exec(time) ?? [];
    const [hour, minute] = [Number(hours), Number(minutes)];
    if (hour === 24 && minute > 0) throw refused('no-such-time', 'The day ends at 24:00.', field);
    if (hour === 24) return this.end;
    if (hour === 0 && minute === 0 && !offset) return this.start;

    const shown = this.start.set({ hour, minute });
    if (shown.hour !== hour || shown.minute !== minute) {
      throw refused(
        'no-such-time',
        `The clocks went forward past ${time} that day. Give a time before or after.`,
        field,
      );
    }
    const possible = shown.getPossibleOffsets().toSorted((a, b) => a.toMillis() - b.toMillis());
    const [meant, other] = possible.filter((each) => !offset || each.toFormat('ZZ') === offset);
    if (meant && !other) return meant;
    const spellings = possible.map((each) => this.clockTimeOf(each)).join(' first, and then ');
    throw refused('ambiguous-time', `That day, the clock showed ${spellings}. Write it so.`, field);
  }

  clockTimeOf(instant: DateTime): string {
    if (instant.equals(this.end)) return '24:00';
    return instant.toFormat(instant.getPossibleOffsets().length > 1 ? 'HH:mmZZ' : 'HH:mm');
  }

  /** Times the activities, which must follow one another with no gap or overlap. */
  time(drafts: readonly ActivityDraft[]): TimedActivity[] {
    let before: DateTime | undefined;
    return drafts.map(({ activity, jobId = null, remark = null, ...times }, index) => {
      const field = `activities.${index}`;
      const start = times.from ? this.instantOf(times.from, `${field}.from`) : (before ?? this.start);
      const end = this.instantOf(times.to, `${field}.to`);
      const [from, to] = [this.clockTimeOf(start), this.clockTimeOf(end)];

      if (before && start > before) {
        throw refused('gap', `Nothing is logged from ${this.clockTimeOf(before)} to ${from}.`, `${field}.from`);
      }
      if (before && start < before) {
        throw refused('overlap', `The activity before this runs until ${this.clockTimeOf(before)}.`, `${field}.from`);
      }
      if (end <= start) {
        throw refused('ends-before-start', `Give a time after ${from}. Midnight at the end is 24:00.`, `${field}.to`);
      }
      before = end;
      return { from, to, minutes: end.diff(start, 'minutes').minutes, activity, jobId, remark };
    });
  }

  /**
   * The activities cover the day from end to end. Only on a day with a job may they start late or end early, and then
   * only at a midnight that no booking runs through.
   */
  assertCovered(activities: readonly TimedActivity[], bookings: readonly { startsAt: string; endsAt: string }[]): void {
    const [first, last] = [activities[0], activities.at(-1)];
    if (!first || !last) throw refused('day-not-covered', 'Log at least one activity.', 'activities');

    const isPartDayAt = (midnight: DateTime): boolean =>
      activities.some(({ jobId }) => jobId) &&
      !bookings.some(({ startsAt, endsAt }) => Date.parse(startsAt) < +midnight && +midnight < Date.parse(endsAt));
    const remedy = 'Only the first and the last day of a booking may be part days.';

    if (first.from !== this.clockTimeOf(this.start) && !isPartDayAt(this.start)) {
      throw refused('day-not-covered', `Nothing is logged before ${first.from}. ${remedy}`, 'activities.0.from');
    }
    if (last.to !== '24:00' && !isPartDayAt(this.end)) {
      const field = `activities.${activities.length - 1}.to`;
      throw refused('day-not-covered', `Nothing is logged from ${last.to} to 24:00. ${remedy}`, field);
    }
  }
}

export function minutesIn(activities: readonly { minutes: number }[]): number {
  return activities.reduce((total, { minutes }) => total + minutes, 0);
}

/** Dials are read as the log ends, or now if it is submitted before that. */
export function dialsReadAt(day: LogDay, activities: readonly { to: string }[], now: string): string {
  const end = day.instantOf(activities.at(-1)?.to ?? '24:00', `activities.${activities.length - 1}.to`);
  return earlierOf(end.toJSDate().toISOString(), now);
}

export function workingHoursOf(activities: readonly Pick<LoggedActivity, 'activity' | 'minutes'>[]): string {
  const working = minutesIn(activities.filter(({ activity }) => activity === 'working'));
  return plain(decimal(String(working)).dividedBy(60).toDecimalPlaces(2));
}

/** A meter as the log of its asset, or of one that it is part of, asks for it. */
export function dialledMeter(meter: Meter, loggedAssetId: string): LogStart['meters'][number] {
  return {
    meterId: meter.id,
    name: meter.assetId === loggedAssetId ? meter.name : `${meter.assetName}: ${meter.name}`,
    unit: meter.unit,
    dial: meter.dial,
    fedByDevice: meter.deviceId !== null,
  };
}
