import { holds, pages, type Reason } from '@fairlead/contracts';
import { type Context, during, overlapOf, type Period, printedDay } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { byPerson, type OfEachPerson } from '../crew/by-person';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { Papers } from '../documents/papers';
import { Rulebook } from '../rules/rulebook';
import { VesselEntity } from '../vessels/vessel.entity';
import { allTrips, type AssignmentEntity } from './assignment.entity';
import { beyondLongestStay } from './trips';

export interface Vetted {
  gaps: Reason[];
  warnings: Reason[];
}

/** All that is read of a person's other trips, of which there may be years. */
const STAY = ['trip.id', 'trip.crewId', 'trip.status', 'trip.startsOn', 'trip.endsOn'];

function byId<Row extends { id: string }>(rows: Row[]): (id: string) => Row {
  const index = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = index.get(id);
    if (!row) throw new Error(`${id} was not loaded for vetting.`);
    return row;
  };
}

/** Checks trips, saved or only thought of, against the documents of those who make them. */
export class Vetting {
  private constructor(
    private readonly context: Context,
    readonly rulebook: Rulebook,
    readonly papers: Papers,
    readonly person: (id: string) => CrewMemberEntity,
    private readonly vessel: (id: string) => VesselEntity,
    readonly tripsOf: OfEachPerson<Pick<AssignmentEntity, 'id' | 'stayAsOf'>>,
  ) {}

  static async of(context: Context, trips: Pick<AssignmentEntity, 'crewId' | 'vesselId'>[]): Promise<Vetting> {
    const { db } = context;
    const crewIds = [...new Set(trips.map(({ crewId }) => crewId))];
    const vesselIds = [...new Set(trips.map(({ vesselId }) => vesselId))];
    const rulebook = await Rulebook.load(context);
    return new Vetting(
      context,
      rulebook,
      await Papers.of(context, rulebook, crewIds),
      byId(await db.findBy(CrewMemberEntity, { id: In(crewIds) })),
      byId(await db.findBy(VesselEntity, { id: In(vesselIds) })),
      byPerson(await allTrips(context).select(STAY).andWhere('trip.crew_id = ANY(:crewIds)', { crewIds }).getMany()),
    );
  }

  /** Over the whole trip, or the part of it that lies in a range. */
  check(trip: AssignmentEntity, range: Period = trip.period): Vetted {
    const days = trip.status === 'cancelled' ? undefined : overlapOf(trip.period, range);
    if (!days) return { gaps: [], warnings: [] };
    const vessel = this.vessel(trip.vesselId);
    const needs = this.rulebook.needsOf(trip.rankId, vessel);
    const gapsWhere = (mandatory: boolean): Reason[] =>
      needs
        .filter((need) => need.mandatory === mandatory)
        .flatMap(({ typeId }) =>
          this.papers.gaps({ crewId: trip.crewId, typeId, flag: vessel.flag }, days, this.nameOf(trip)),
        );
    return {
      gaps: [...this.departure(trip, days), ...gapsWhere(true)],
      warnings: [...gapsWhere(false), ...this.longStay(trip, range)],
    };
  }

  /** Someone who may see vessels and not crew is told the post. */
  private nameOf({ crewName, rankName }: AssignmentEntity): string {
    return holds(this.context.caller, 'crew.read') ? crewName : rankName;
  }

  private departure(trip: AssignmentEntity, days: Period): Reason[] {
    if (trip.status !== 'planned' || this.person(trip.crewId).active) return [];
    const message = `${this.nameOf(trip)} is deactivated, and still planned ${during(days)}.`;
    const page = pages.assignment(trip.id);
    return [{ ...days, code: 'crew-deactivated', area: 'crew', message, page, remedy: 'Plan someone else' }];
  }

  private longStay(trip: AssignmentEntity, range: Period): Reason[] {
    const { monthsAboard } = this.rulebook.limits;
    const { today } = this.context;
    const others = this.tripsOf(trip.crewId).filter(({ id }) => id !== trip.id);
    const stays = others.map((other) => other.stayAsOf(today));
    const days = beyondLongestStay(trip.stayAsOf(today), stays, monthsAboard);
    if (!days || (range.to < trip.endsOn && range.to < days.from)) return [];
    const message = `${this.nameOf(trip)} is aboard for more than ${monthsAboard} months from ${printedDay(days.from)}.`;
    const page = pages.assignment(trip.id);
    return [{ ...days, code: 'long-stay', area: 'crew', message, page, remedy: 'Plan a relief' }];
  }
}
