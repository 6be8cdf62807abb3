import { type ActionOf, during, reaches } from '@fairlead/contracts';
import { assertInOrder, assign, conflict, daysBetween, refused, type UnitOfWork } from '@fairlead/service-kit';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { settleDocuments } from '../documents/settling';
import { AssignmentEntity } from './assignment.entity';
import { assignmentLifecycle, type AssignmentVerb } from './assignment.lifecycle';
import { clash, remainingPlan } from './trips';

const MAX_TRIP_DAYS = 3660;

/** All the trips of one person. Their own row is locked first, so that two planners can't both find them free. */
export class Roster {
  private constructor(
    private readonly work: UnitOfWork,
    readonly person: CrewMemberEntity,
    private trips: AssignmentEntity[],
  ) {}

  static async lock(work: UnitOfWork, crewId: string): Promise<Roster> {
    const [person] = await work.lockByIds(CrewMemberEntity, [crewId]);
    if (!person) throw new Error(`${crewId} is not of the crew.`);
    const standing = `record.crew_id = :crewId AND record.status <> 'cancelled'`;
    return new Roster(work, person, await work.lockAll(AssignmentEntity, standing, { crewId }));
  }

  static async lockTo(
    verb: AssignmentVerb,
    work: UnitOfWork,
    input: { id: string; version?: number },
  ): Promise<{ roster: Roster; trip: AssignmentEntity }> {
    const roster = await Roster.lock(work, (await work.get(AssignmentEntity, input.id)).crewId);
    const trip = await work.lock(AssignmentEntity, input);
    assignmentLifecycle.assertCan(verb, trip);
    roster.trips = roster.trips.map((each) => (each.id === trip.id ? trip : each));
    return { roster, trip };
  }

  /** A plan must fit between the other trips. */
  plan(trip: AssignmentEntity): void {
    const { today } = this.work;
    const other = this.othersThan(trip).find((each) => clash(each.stayAsOf(today), trip.period));
    if (other) this.refuseClash(other);
    this.take(trip);
  }

  /** A fact can only be at odds with another fact. Plans give way to it, and signing on asks before it cancels any. */
  async record(trip: AssignmentEntity, cancelsPlans = false): Promise<void> {
    const { today } = this.work;
    const others = this.othersThan(trip);
    const aboard = trip.status === 'signed-on' && others.find(({ status }) => status === 'signed-on');
    if (aboard) {
      throw conflict(
        'still-aboard',
        `${this.person.name} is still signed on to ${this.where(aboard)}. Sign off first.`,
      );
    }
    const clashing = others.filter((each) => clash(each.stayAsOf(today), trip.period));
    const fact = clashing.find(({ status }) => status !== 'planned');
    if (fact) this.refuseClash(fact);
    const lost = clashing.filter((plan) => !remainingPlan(plan.period, trip.period));
    if (trip.status === 'signed-on' && lost.length > 0 && !cancelsPlans) this.askToCancel(lost);

    for (const other of clashing) {
      const left = remainingPlan(other.period, trip.period);
      assign(other, left ? { startsOn: left.from, endsOn: left.to } : { status: 'cancelled' });
      await this.work.save(other, 'gave-way');
    }
    this.take(trip);
  }

  /** Those who are limited to a vessel see the people who have a trip on her. */
  async save(trips: AssignmentEntity[], action?: ActionOf<'assignment'>, flag?: 'override'): Promise<void> {
    const { work, person } = this;
    await work.saveAll(trips, action, flag);
    const standing = this.trips.filter(({ status }) => status !== 'cancelled');
    const vesselAssetIds = [...new Set(standing.map(({ vesselAssetId }) => vesselAssetId))].sort();
    if (vesselAssetIds.join() === person.vesselAssetIds.join()) return;
    await settleDocuments(work, [await work.save(assign(person, { vesselAssetIds }), 'changed-vessels')]);
  }

  private take(trip: AssignmentEntity): void {
    assertInOrder(trip.period, 'endsOn');
    if (daysBetween(trip.startsOn, trip.endsOn) > MAX_TRIP_DAYS) {
      throw refused('trip-too-long', 'A trip lasts ten years at most. Check the year.', 'endsOn');
    }
    if (!this.trips.includes(trip)) this.trips.push(trip);
  }

  private othersThan(trip: AssignmentEntity): AssignmentEntity[] {
    return this.trips.filter((other) => other !== trip && other.status !== 'cancelled');
  }

  private where(trip: AssignmentEntity): string {
    return reaches(this.work.caller, trip.describe()) ? trip.vesselName : 'another vessel';
  }

  private askToCancel(plans: AssignmentEntity[]): never {
    const named = plans
      .toSorted((a, b) => a.startsOn.localeCompare(b.startsOn))
      .map((plan) => `on ${this.where(plan)} ${during(plan.period)}`);
    const lost = `This would cancel ${this.person.name}'s ${plans.length > 1 ? 'trips' : 'trip'} ${named.join(', and ')}.`;
    throw conflict('cancels-plans', `${lost} Check that this is the right trip and day, and agree to that.`);
  }

  private refuseClash(other: AssignmentEntity): never {
    const booked = `${this.person.name} is on ${this.where(other)} ${during(other.stayAsOf(this.work.today))}`;
    throw conflict('already-assigned', `${booked}. Only the day of a transfer can be shared.`, 'startsOn');
  }
}
