import {
  type Assignment,
  type AssignmentRow,
  assignments,
  type Candidate,
  crewGapInWords,
  type Input,
  type Output,
  type Page,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  type Context,
  daysAhead,
  daysBetween,
  filter,
  Handles,
  hideEnded,
  paginate,
  search,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { crewInReach, CrewMemberEntity } from '../crew/crew-member.entity';
import { Rulebook } from '../rules/rulebook';
import { VesselEntity } from '../vessels/vessel.entity';
import { AssignmentEntity } from './assignment.entity';
import { assignmentLifecycle } from './assignment.lifecycle';
import { clash } from './trips';
import { Vetting } from './vetting';

type Candidates = typeof assignments.candidates;

const CANDIDATES_SHOWN = 30;

function toAssignment(trip: AssignmentEntity, vetting: Vetting, { caller }: Context): Assignment {
  const { gaps, warnings } = vetting.check(trip);
  return {
    ...trip,
    override: trip.override && { ...trip.override, gaps: trip.override.gaps.map(crewGapInWords) },
    days: daysBetween(trip.startsOn, trip.endsOn) + 1,
    gaps,
    warnings,
    gapCount: gaps.length,
    warningCount: warnings.length,
    actions: assignmentLifecycle.actionsFor(trip, caller),
  };
}

export async function showAssignment(context: Context, trip: AssignmentEntity): Promise<Assignment> {
  return toAssignment(trip, await Vetting.of(context, [trip]), context);
}

export async function showAssignments(context: Context, trips: AssignmentEntity[]): Promise<Assignment[]> {
  const vetting = await Vetting.of(context, trips);
  return trips.map((trip) => toAssignment(trip, vetting, context));
}

@Controller()
export class AssignmentQueries {
  @Handles(assignments.list)
  async list(input: Input<typeof assignments.list>, call: Call): Promise<Page<AssignmentRow>> {
    const query = call.db
      .createQueryBuilder(AssignmentEntity, 'trip')
      .innerJoin(CrewMemberEntity, 'person', 'person.id = trip.crew_id');
    withinReach(query, call.caller, 'trip');
    search(query, input.q, ['person.code', 'person.name']);
    filter(query, {
      'trip.vessel_id = :value': input.vesselId,
      'trip.crew_id = :value': input.crewId,
      'trip.status = :value': input.status,
      [`trip.ends_on >= :value OR trip.status = 'signed-on' AND :value <= CAST(:today AS date)`]: input.from,
      'trip.starts_on <= :value': input.to,
    });
    if (!input.status) hideEnded(call, query, `trip.status <> 'cancelled'`);
    const page = await paginate(call, query.setParameter('today', call.today), input, {
      sorts: { startsOn: 'trip.starts_on', endsOn: 'trip.ends_on' },
      toRow: (trip) => trip,
    });
    return { ...page, items: await showAssignments(call, page.items) };
  }

  @Handles(assignments.get)
  async get({ id }: Input<typeof assignments.get>, call: Call): Promise<Assignment> {
    return showAssignment(call, await call.get(AssignmentEntity, id));
  }

  /** With no post given, each is vetted for their own rank. */
  @Handles(assignments.candidates)
  async candidates({ id, rankId, ...dates }: Input<Candidates>, call: Call): Promise<Output<Candidates>> {
    const { today } = call;
    const vessel = await call.get(VesselEntity, id);
    const range = daysAhead(dates, today, 0);
    const { ranks } = await Rulebook.load(call);
    const active = await crewInReach(call).andWhere('person.active').orderBy('person.name').getMany();
    const trips = active.flatMap((person) => {
      const postId = rankId ?? person.rankId;
      if (postId === null || !ranks.covers(person.rankId, postId)) return [];
      const trip = { crewId: person.id, crewName: person.name, rankId: postId, startsOn: range.from, endsOn: range.to };
      return assign(new AssignmentEntity().of(vessel), trip);
    });
    const vetting = await Vetting.of(call, trips);

    const free = trips.flatMap((trip): (Candidate & { isAbove: boolean })[] => {
      const stays = vetting.tripsOf(trip.crewId).map((other) => other.stayAsOf(today));
      if (stays.some((stay) => clash(stay, range))) return [];
      const person = vetting.person(trip.crewId);
      const gaps = vetting.check(trip).gaps.map(({ message }) => message);
      const leftOn = stays.map(({ to }) => to).filter((to) => to <= range.from);
      const standing = { qualified: gaps.length === 0, gaps, ashoreSince: leftOn.sort().at(-1) ?? null };
      return [{ ...person, ...standing, rankName: person.rankName ?? '', isAbove: person.rankId !== trip.rankId }];
    });
    free.sort(
      (a, b) =>
        a.gaps.length - b.gaps.length ||
        Number(a.isAbove) - Number(b.isAbove) ||
        (a.ashoreSince ?? '').localeCompare(b.ashoreSince ?? ''),
    );
    return { items: free.slice(0, CANDIDATES_SHOWN), total: free.length };
  }
}
