import { reaches, type RestBreach, type RestDay, type RestLimits } from '@fairlead/contracts';
import { inHours, ShipTime, wordedBreaches } from '@fairlead/rules';
import { after, type Context, datesIn, isIn, type Period } from '@fairlead/service-kit';
import { allTrips, type AssignmentEntity, signedDuring } from '../assignments/assignment.entity';
import { byPerson, type OfEachPerson } from '../crew/by-person';
import { limitsOf } from '../rules/marine-rules.entity';
import type { RestDayEntity } from './rest-day.entity';

/** A week to look back on, and a day on either side for work that runs over midnight. */
const DAYS_BEFORE = 8;
const DAYS_AFTER = 1;

type RecordedDay = Pick<RestDayEntity, 'crewId' | 'date' | 'periods'>;

/** The work and rest of some people over a range of days. */
export class RestLog {
  readonly time: ShipTime;
  private readonly today: string;
  private readonly dates: string[];

  private constructor(
    private readonly context: Context,
    private readonly range: Period,
    readonly limits: RestLimits,
    private readonly recordedBy: OfEachPerson<RecordedDay>,
    private readonly tripsOf: OfEachPerson<AssignmentEntity>,
  ) {
    this.time = new ShipTime(context.caller.company.timeZone);
    this.today = context.today;
    this.dates = datesIn(range);
  }

  static async of(context: Context, crewIds: string[], range: Period): Promise<RestLog> {
    const recorded = await context.db.query<RecordedDay[]>(
      'SELECT crew_id AS "crewId", date, periods FROM rest_days WHERE crew_id = ANY($1) AND date BETWEEN $2 AND $3',
      [crewIds, after(range.from, { days: -DAYS_BEFORE }), after(range.to, { days: DAYS_AFTER })],
    );
    const trips = signedDuring(allTrips(context), range).andWhere('trip.crew_id = ANY(:crewIds)', { crewIds });
    return new RestLog(
      context,
      range,
      await limitsOf(context),
      byPerson(recorded),
      byPerson(await trips.orderBy('trip.starts_on').getMany()),
    );
  }

  /** The signed trips that they were on that day. There are two on a day of transfer. */
  tripsOn(crewId: string, date: string): AssignmentEntity[] {
    return this.tripsOf(crewId).filter((trip) => isIn(date, trip.stayAsOf(this.today)));
  }

  /** The trip that a day counts to on one vessel. A day of transfer counts on both vessels, and once on each. */
  tripAboard(vesselId: string, crewId: string, date: string): AssignmentEntity | undefined {
    return this.tripsOn(crewId, date).findLast(
      (trip) => trip.vesselId === vesselId && isIn(date, trip.servedBy(this.today)),
    );
  }

  /** A day aboard a vessel out of the caller's reach is hidden from them, though the rules still count its work. */
  isOpenTo(crewId: string, date: string): boolean {
    const trips = this.tripsOn(crewId, date);
    return trips.length === 0 || trips.some((trip) => reaches(this.context.caller, trip.describe()));
  }

  breachesOf(crewId: string): RestBreach[] {
    const work = this.recordedBy(crewId).flatMap(({ periods }) => periods);
    return wordedBreaches(work, this.limits, this.time).filter(
      ({ date }) => isIn(date, this.range) && this.isOpenTo(crewId, date),
    );
  }

  /** The past days aboard for which they have recorded nothing. */
  blankDaysOf(crewId: string): string[] {
    const recorded = new Set(this.recordedBy(crewId).map(({ date }) => date));
    return this.dates.filter((date) => date < this.today && !recorded.has(date) && this.visibleTripOn(crewId, date));
  }

  daysOf(crewId: string): RestDay[] {
    const [breaches, blank] = [this.breachesOf(crewId), this.blankDaysOf(crewId)];
    const recorded = new Map(this.recordedBy(crewId).map((day) => [day.date, day.periods]));
    return this.dates
      .filter((date) => this.isOpenTo(crewId, date))
      .map((date) => {
        const periods = recorded.get(date);
        return {
          date,
          vesselName: this.visibleTripOn(crewId, date)?.vesselName ?? null,
          work: periods?.map((span) => this.time.toWatch(span)) ?? null,
          workHours: inHours((periods ?? []).reduce((sum, { start, end }) => sum + end - start, 0)),
          missing: blank.includes(date),
          breaches: breaches.filter((breach) => breach.date === date),
        };
      });
  }

  private visibleTripOn(crewId: string, date: string): AssignmentEntity | undefined {
    return this.tripsOn(crewId, date).findLast((trip) => reaches(this.context.caller, trip.describe()));
  }
}
