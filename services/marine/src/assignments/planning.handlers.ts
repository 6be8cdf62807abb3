import {
  type Assignment,
  assignments,
  crewGapInWords,
  holds,
  type Input,
  type Output,
  permissions,
} from '@fairlead/contracts';
import {
  assign,
  forbidden,
  gapsIn,
  Handles,
  known,
  laterOf,
  type Period,
  personOf,
  refused,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Between } from 'typeorm';
import { findCrewMember } from '../crew/crew-member.entity';
import { RestDayEntity } from '../rest/rest-day.entity';
import { RankEntity } from '../rules/qualification.entities';
import { vesselInService } from '../vessels/vessel.entity';
import { AssignmentEntity } from './assignment.entity';
import { showAssignment, showAssignments } from './assignments.queries';
import { Roster } from './roster';
import { rotationAfter } from './trips';
import { Vetting } from './vetting';

type Of<Verb extends keyof typeof assignments> = Input<(typeof assignments)[Verb]>;

const GAPS_NAMED = 5;

@Controller()
export class PlanningHandlers {
  @Handles(assignments.create)
  async create(input: Of<'create'>, work: UnitOfWork): Promise<Assignment> {
    const { crewId, vesselId, rankId, overrideReason, cancelsPlans, ...draft } = input;
    const found = await findCrewMember(work, crewId);
    const person = (draft.status === 'planned' ? usable : known)(found, 'person', 'crewId');
    const roster = await Roster.lock(work, crewId);
    const trip = new AssignmentEntity().of(await vesselInService(work, vesselId));
    assign(trip, { ...draft, ...(await post(work, rankId ?? person.rankId)), crewId, crewName: person.name });

    if (trip.status === 'planned') roster.plan(trip);
    else await roster.record(assertHappened(work, trip), cancelsPlans);
    const isOverridden = trip.status === 'planned' && (await vet(work, [trip], overrideReason));
    await roster.save([trip], undefined, isOverridden ? 'override' : undefined);
    return showAssignment(work, trip);
  }

  /** Only what the change adds to the plan is vetted, so that a trip with a gap can still be shortened. */
  @Handles(assignments.update)
  async update(input: Of<'update'>, work: UnitOfWork): Promise<Assignment> {
    const { id, version, rankId, overrideReason, ...changes } = input;
    const { roster, trip } = await Roster.lockTo('edit', work, { id, version });
    const isNewPost = rankId !== undefined && rankId !== trip.rankId;
    const vetted = isNewPost ? [] : [trip.period];
    assign(trip, { ...changes, ...(isNewPost && (await post(work, rankId))) });

    if (trip.status === 'signed-off') await roster.record(assertHappened(work, trip));
    else roster.plan(trip.status === 'signed-on' ? assertHappened(work, trip) : trip);
    const from = trip.status === 'planned' ? trip.startsOn : laterOf(trip.startsOn, work.today);
    const added = trip.status === 'signed-off' || from > trip.endsOn ? [] : gapsIn(vetted, { from, to: trip.endsOn });
    const isOverridden = await vet(work, [trip], overrideReason, added);
    await roster.save([trip], undefined, isOverridden ? 'override' : undefined);
    return showAssignment(work, trip);
  }

  @Handles(assignments.repeat)
  async repeat(input: Of<'repeat'>, work: UnitOfWork): Promise<Output<typeof assignments.repeat>> {
    const { roster, trip: first } = await Roster.lockTo('repeat', work, input);
    const vessel = await vesselInService(work, first.vesselId);
    const { crewId, crewName, rankId, rankName } = first;
    const trips = rotationAfter(first.period, input.daysOff, input.times).map(({ from, to }) =>
      assign(new AssignmentEntity().of(vessel), { crewId, crewName, rankId, rankName, startsOn: from, endsOn: to }),
    );
    trips.forEach((trip) => roster.plan(trip));
    await vet(work, trips, input.overrideReason);
    await roster.save(trips.filter(({ override }) => !override));
    await roster.save(
      trips.filter(({ override }) => override),
      undefined,
      'override',
    );
    return { items: await showAssignments(work, trips) };
  }

  @Handles(assignments.cancel)
  async cancel(input: Of<'cancel'>, work: UnitOfWork): Promise<Assignment> {
    const { roster, trip } = await Roster.lockTo('cancel', work, input);
    if (trip.status !== 'planned') await assertNeverAboard(work, trip);
    await roster.save([assign(trip, { status: 'cancelled' })], 'cancelled');
    return showAssignment(work, trip);
  }
}

/** Cancelling is for a trip that did not happen. One that did stays in the vessel's record, with its hours of rest. */
async function assertNeverAboard({ db, today }: UnitOfWork, trip: AssignmentEntity): Promise<void> {
  const { from, to } = trip.servedBy(today);
  if (!(await select(db, RestDayEntity, { crewId: trip.crewId, date: Between(from, to) }).getExists())) return;
  const detail = `${trip.crewName} has hours recorded on this trip. Sign them off, or clear those hours if they never joined.`;
  throw refused('trip-happened', detail);
}

async function post(work: UnitOfWork, rankId: string | null): Promise<{ rankId: string; rankName: string }> {
  if (rankId === null) throw refused('post-required', 'This person has no rank. Choose the post.', 'rankId');
  return {
    rankId,
    rankName: usable(await select(work.db, RankEntity, { id: rankId }).getOne(), 'rank', 'rankId').name,
  };
}

function assertHappened({ today }: UnitOfWork, trip: AssignmentEntity): AssignmentEntity {
  const field = trip.status === 'signed-on' ? 'startsOn' : 'endsOn';
  if (trip[field] <= today) return trip;
  throw refused('future-date', `${trip[field]} is in the future, so it can be planned and not yet signed.`, field);
}

/** Refuses plans that leave a gap in someone's documents, unless that is overridden. Says whether it was. */
async function vet(
  work: UnitOfWork,
  trips: AssignmentEntity[],
  reason: string | undefined,
  ranges?: Period[],
): Promise<boolean> {
  const vetting = await Vetting.of(work, trips);
  const faulty = trips
    .map((trip) => {
      const gaps = (ranges ?? [trip.period]).flatMap((range) => vetting.check(trip, range).gaps);
      // Whoever overstays will in all likelihood have left by then, so a clash is no gap, and no bar to a plan.
      return { trip, gaps: gaps.flatMap(({ gap }) => gap ?? []) };
    })
    .filter(({ gaps }) => gaps.length > 0);
  if (faulty.length === 0) return false;

  if (!reason) {
    const all = faulty.flatMap(({ gaps }) => gaps);
    const more = all.length > GAPS_NAMED ? [`There are ${all.length - GAPS_NAMED} more gaps.`] : [];
    const remedy = 'Add the documents, change the dates, or override this with a reason.';
    throw refused('documents-lacking', [...all.slice(0, GAPS_NAMED).map(crewGapInWords), ...more, remedy].join(' '));
  }
  if (!holds(work.caller, 'assignment.override')) {
    throw forbidden('forbidden', `Your roles lack the permission "${permissions['assignment.override']}".`);
  }
  for (const { trip, gaps } of faulty) trip.override = { by: personOf(work.caller), reason, gaps };
  return true;
}
