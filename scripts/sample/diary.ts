import { DateTime, Settings } from 'luxon';
import { Chance } from './chance';
import { COMPANY } from './facts/company';

/** Days are counted from today, which is 0. The company moved in on this one. */
export const FIRST_DAY = -366;

const HOURS = { morning: 8, afternoon: 14, evening: 18 } as const;
const FRIDAY = 5;

type Watch = keyof typeof HOURS;
type Task = () => Promise<unknown>;

/**
 * The company's past year, as tasks that are done in order with this process's clock set back. So approvals take hours,
 * and timelines and the audit trail read as they would after a year's use. A task may add those that follow from it.
 * What would fall on today or later is never done, and is what the company is left waiting for.
 */
export class Diary {
  /** The day that is being lived. */
  day = FIRST_DAY;

  private readonly realNow = Settings.now;
  private readonly today = DateTime.now().setZone(COMPANY.timeZone).startOf('day');
  private readonly tasks = new Map<string, Task[]>();

  date(day = this.day): string {
    return this.today.plus({ days: day }).toFormat('yyyy-MM-dd');
  }

  dayOf(date: string): number {
    return Math.round(DateTime.fromISO(date, { zone: COMPANY.timeZone }).diff(this.today, 'days').days);
  }

  time(day: number, hour = 0): DateTime {
    return this.today.plus({ days: day }).set({ hour });
  }

  /** That day, or the Monday after it. */
  workday(day: number): number {
    const { weekday } = this.time(day);
    return weekday > FRIDAY ? day + 8 - weekday : day;
  }

  /** From a first day up to yesterday. */
  every(days: number, first: number): number[] {
    return Array.from({ length: Math.ceil(-first / days) }, (_, index) => first + index * days);
  }

  /** That day of each month of the past year. */
  monthly(dayOfMonth: number): number[] {
    return this.every(1, FIRST_DAY + 1).filter((day) => this.time(day).day === dayOfMonth);
  }

  on(day: number, watch: Watch, task: Task): void {
    const key = `${day} ${watch}`;
    this.tasks.set(key, [...(this.tasks.get(key) ?? []), task]);
  }

  /** For the office: on the first workday that is at least so many days off. */
  after(days: number, watch: Watch, task: Task): void {
    this.on(this.workday(this.day + days), watch, task);
  }

  /** Runs something with the clock set back, and returns to the present. */
  async asOn<Result>(day: number, job: () => Promise<Result>): Promise<Result> {
    this.setClock(day, 'morning');
    return job().finally(() => this.returnToPresent());
  }

  async live(beforeEachDay: (day: number) => void): Promise<void> {
    try {
      for (const day of this.every(1, FIRST_DAY + 1)) {
        beforeEachDay(day);
        for (const watch of Object.keys(HOURS) as Watch[]) {
          this.setClock(day, watch);
          await allDone((this.tasks.get(`${day} ${watch}`) ?? []).map((task) => task()));
        }
      }
    } finally {
      this.returnToPresent();
    }
  }

  private setClock(day: number, watch: Watch): void {
    const time = this.time(day, HOURS[watch]).plus({ minutes: new Chance(day, watch).between(0, 80) });
    const offset = time.toMillis() - this.realNow();
    Settings.now = () => this.realNow() + offset;
    this.day = day;
  }

  private returnToPresent(): void {
    Settings.now = this.realNow;
    this.day = 0;
  }
}

/** A failure is thrown only once the rest have ended, so that nothing is still being sent as the product stops. */
export async function allDone(jobs: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}
