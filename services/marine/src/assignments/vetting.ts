import { during, holds, pages, printedDay, reaches, type Reason } from '@fairlead/contracts';
import { after, type Context, daysInForce, FOR_EVER, overlapOf, type Period, select } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { byPerson, type OfEachPerson } from '../crew/by-person';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { type CrewReason, reasonFor } from '../documents/crew-gaps';
import { Papers } from '../documents/papers';
import { Rulebook } from '../rules/rulebook';
import { VesselEntity } from '../vessels/vessel.entity';
import { allTrips, type AssignmentEntity } from './assignment.entity';
import { beyondLongestStay } from './trips';

export interface Vetted {
  gaps: CrewReason[];
  warnings: Reason[];
}

/** All that is read of a person's other trips, of which there may be years. */
const STAY = ['trip.id', 'trip.crewId', 'trip.status', 'trip.startsOn', 'trip.endsOn'];

const OF_AN_OVERSTAYER = `trip.status <> 'signed-off' AND trip.crew_id IN (
  SELECT crew_id FROM assignments WHERE status = 'signed-on' AND ends_on < :today AND crew_id = ANY(:crewIds))`;

function byId<Row extends { id: string }>(rows: Row[]): (id: string) => Row {
  const index = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = index.get(id);
    if (!row) throw new Error(`${id} was not loaded for vetting.`);
    return row;
  };
}

function overstayed({ endsOn }: AssignmentEntity): Period {
  return { from: after(endsOn, { days: 1 }), to: FOR_EVER };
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
    /** The signed and the planned trips of those who are aboard past their planned day. */
    private readonly ofOverstayer: OfEachPerson<AssignmentEntity>,
  ) {}

  static async of(context: Context, trips: Pick<AssignmentEntity, 'crewId' | 'vesselId'>[]): Promise<Vetting> {
    const { db, today } = context;
    const crewIds = [...new Set(trips.map(({ crewId }) => crewId))];
    const vesselIds = [...new Set(trips.map(({ vesselId }) => vesselId))];
    const rulebook = await Rulebook.load(context);
    return new Vetting(
      context,
      rulebook,
      await Papers.of(context, rulebook, crewIds),
      byId(await select(db, CrewMemberEntity, { id: In(crewIds) }).getMany()),
      byId(await select(db, VesselEntity, { id: In(vesselIds) }).getMany()),
      byPerson(await allTrips(context).select(STAY).andWhere('trip.crew_id = ANY(:crewIds)', { crewIds }).getMany()),
      byPerson(await allTrips(context).andWhere(OF_AN_OVERSTAYER, { crewIds, today }).getMany()),
    );
  }

  /** The days on which a trip's holder counts as aboard. No plan counts while they are still on an earlier trip. */
  daysCounted(trip: AssignmentEntity): Period[] {
    const stay = this.overstayBefore(trip);
    const days = trip.stayAhead(this.context.today);
    return daysInForce(days, stay ? after(stay.endsOn, { days: 1 }) : null);
  }

  /** Over the whole trip, or the part of it that lies in a range. */
  check(trip: AssignmentEntity, range: Period = trip.stayAsOf(this.context.today)): Vetted {
    const days = trip.status === 'cancelled' ? undefined : overlapOf(trip.stayAhead(this.context.today), range);
    if (!days) return { gaps: [], warnings: [] };
    const vessel = this.vessel(trip.vesselId);
    const needs = this.rulebook.needsOf(trip.rankId, vessel);
    const gapsWhere = (mandatory: boolean): CrewReason[] =>
      needs
        .filter((need) => need.mandatory === mandatory)
        .flatMap(({ typeId }) =>
          this.papers.gaps({ crewId: trip.crewId, typeId, flag: vessel.flag }, days, this.nameOf(trip)),
        );
    return {
      gaps: [...this.departure(trip, days), ...this.heldElsewhere(trip, days), ...gapsWhere(true)],
      warnings: [...this.overstay(trip, days), ...gapsWhere(false), ...this.longStay(trip, range)],
    };
  }

  /** Someone who may see vessels and not crew is told the post. */
  private nameOf({ crewName, rankName }: AssignmentEntity): string {
    return holds(this.context.caller, 'crew.read') ? crewName : rankName;
  }

  private where(trip: AssignmentEntity): string {
    return reaches(this.context.caller, trip.describe()) ? trip.vesselName : 'another vessel';
  }

  private overstayBefore({ crewId, status }: AssignmentEntity): AssignmentEntity | undefined {
    return status === 'planned' ? this.ofOverstayer(crewId).find((trip) => trip.status === 'signed-on') : undefined;
  }

  private heldElsewhere(trip: AssignmentEntity, days: Period): Reason[] {
    const stay = this.overstayBefore(trip);
    const clash = stay && stay.vesselId !== trip.vesselId && overlapOf(days, overstayed(stay));
    if (!clash) return [];
    const held = `${this.nameOf(trip)} was to leave ${this.where(stay)} on ${printedDay(stay.endsOn)}, and is still signed on there`;
    const message = `${held}, so can't be counted here ${during(clash)}.`;
    const page = pages.assignment((reaches(this.context.caller, stay.describe()) ? stay : trip).id);
    return [{ ...clash, code: 'crew-clash', area: 'crew', message, page, remedy: 'Put the trips right' }];
  }

  /** They do count here, so it only warns. */
  private overstay(trip: AssignmentEntity, days: Period): Reason[] {
    const over = trip.overstaysOn(this.context.today) && overlapOf(days, overstayed(trip));
    if (!over) return [];
    const [next] = this.ofOverstayer(trip.crewId)
      .filter((other) => other.vesselId !== trip.vesselId && overlapOf(other.period, over))
      .sort((a, b) => a.startsOn.localeCompare(b.startsOn));
    const clash = next ? `, though planned on ${this.where(next)} from ${printedDay(next.startsOn)}` : '';
    const message = `${this.nameOf(trip)} was to leave on ${printedDay(trip.endsOn)}, and is still signed on${clash}.`;
    const about = { area: 'crew', page: pages.assignment(trip.id), remedy: 'Sign off, or extend the trip' } as const;
    return [{ ...over, ...about, code: next ? 'crew-clash' : 'crew-overstay', message }];
  }

  private departure(trip: AssignmentEntity, days: Period): CrewReason[] {
    if (trip.status !== 'planned' || this.person(trip.crewId).active) return [];
    const gap = { code: 'crew-deactivated', holder: this.nameOf(trip), from: days.from, to: days.to } as const;
    return [reasonFor(gap, pages.assignment(trip.id))];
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
