import { during, pages, type Reason } from '@fairlead/contracts';
import { after, isIn, type Period } from '@fairlead/service-kit';
import type { AssignmentEntity } from '../assignments/assignment.entity';
import type { Vetted, Vetting } from '../assignments/vetting';
import { bindsRank } from '../rules/rulebook';
import type { VesselEntity } from '../vessels/vessel.entity';
import { emptySeats } from './manning';

/** Something that she lacks on one day. */
interface Shortfall {
  code: string;
  words: string;
  mandatory: boolean;
  rankId?: string;
}

/** The runs of days in a range on which nobody joins or leaves, and no document starts or ends. */
function steadySpells(trips: AssignmentEntity[], vetting: Vetting, range: Period): Period[] {
  const periods = trips.flatMap((trip) => [...vetting.daysCounted(trip), ...vetting.papers.termsOf(trip.crewId)]);
  const changes = periods.flatMap(({ from, to }) =>
    to >= range.from && to < range.to ? [from, after(to, { days: 1 })] : from,
  );
  const starts = [...new Set([range.from, ...changes.filter((date) => isIn(date, range))])].sort();
  return starts.map((from, at) => {
    const next = starts[at + 1];
    return { from, to: next ? after(next, { days: -1 }) : range.to };
  });
}

function shortfallsOn(date: string, vessel: VesselEntity, trips: AssignmentEntity[], vetting: Vetting): Shortfall[] {
  const { rulebook, papers } = vetting;
  const counted = trips.filter((trip) => vetting.daysCounted(trip).some((days) => isIn(date, days)));
  const aboard = [...new Map(counted.map((trip) => [trip.crewId, trip])).values()];
  const has = ({ crewId }: AssignmentEntity, typeId: string): boolean =>
    papers.isValidOn(date, { crewId, typeId, flag: vessel.flag });
  const seats = vessel.posts.flatMap((post) => {
    const certificates = rulebook.certificatesFor(post, vessel);
    return Array.from({ length: post.count }, () => ({ rankId: post.rankId, post, certificates }));
  });
  const fits = (trip: AssignmentEntity, { rankId, certificates }: (typeof seats)[number]): boolean =>
    [trip.rankId, vetting.person(trip.crewId).rankId].some((held) => rulebook.ranks.covers(held, rankId)) &&
    [...certificates, ...rulebook.furtherNeeds(rankId, trip.rankId, vessel)].every((typeId) => has(trip, typeId));

  const empty = emptySeats(seats, aboard, fits);
  const vacancies = vessel.posts.flatMap((post): Shortfall | [] => {
    const short = empty.filter((seat) => seat.post === post).length;
    if (short === 0) return [];
    const names = rulebook.certificatesFor(post, vessel).map((typeId) => rulebook.types.get(typeId).name);
    const holding = names.length > 0 ? ` with ${names.join(' and ')}` : '';
    const words = `Short of ${short} × ${rulebook.ranks.get(post.rankId).name}${holding}`;
    return { code: 'manning-short', words, mandatory: true, rankId: post.rankId };
  });

  const tooFew = rulebook.requirementsOn(vessel).flatMap((requirement): Shortfall | [] => {
    const { atLeast, typeId, typeName, mandatory } = requirement;
    const holders = aboard.filter((trip) => bindsRank(requirement, trip.rankId) && has(trip, typeId)).length;
    if (atLeast === null || holders >= atLeast) return [];
    const words = `${typeName} is held by ${holders} aboard, of the ${atLeast} required,`;
    return { code: 'too-few-holders', words, mandatory };
  });
  return [...vacancies, ...tooFew];
}

/** Safe manning on each day. What is lacking on days that follow one another is one reason. */
function manningOf(vessel: VesselEntity, trips: AssignmentEntity[], vetting: Vetting, range: Period): Vetted {
  const runs: (Shortfall & Period)[] = [];
  for (const spell of steadySpells(trips, vetting, range)) {
    const eve = after(spell.from, { days: -1 });
    for (const shortfall of shortfallsOn(spell.from, vessel, trips, vetting)) {
      const running = runs.find(({ words, to }) => words === shortfall.words && to === eve);
      if (running) running.to = spell.to;
      else runs.push({ ...shortfall, ...spell });
    }
  }
  const toReason = ({ code, words, rankId, from, to }: Shortfall & Period): Reason => ({
    code,
    area: 'manning',
    from,
    to,
    message: `${words} ${during({ from, to })}.`,
    page: pages.newAssignment({ vesselId: vessel.id, startsOn: from, endsOn: to, ...(rankId && { rankId }) }),
    remedy: 'Assign someone',
  });
  return {
    gaps: runs.filter(({ mandatory }) => mandatory).map(toReason),
    warnings: runs.filter(({ mandatory }) => !mandatory).map(toReason),
  };
}

function uncheckable(vessel: VesselEntity, { rulebook }: Vetting, range: Period): Reason[] {
  const reasons: Reason[] = [];
  if (vessel.posts.length === 0) {
    const message = "No safe manning table is entered, so her manning can't be checked.";
    const page = pages.manning(vessel.id);
    reasons.push({ ...range, code: 'no-manning-table', area: 'manning', message, page, remedy: 'Enter the table' });
  }
  if (rulebook.requirementsOn(vessel).length === 0) {
    const message = "No certificate is required of her crew, so their documents can't be checked.";
    const page = pages.requirements;
    reasons.push({ ...range, code: 'no-requirements', area: 'crew', message, page, remedy: 'Add the requirements' });
  }
  return reasons;
}

/** Her manning, and the documents of each who is assigned to her in the range. */
export function crewReasons(vessel: VesselEntity, trips: AssignmentEntity[], vetting: Vetting, range: Period): Vetted {
  const ofPeople = trips.map((trip) => vetting.check(trip, range));
  const ofVessel = vessel.unmanned
    ? []
    : [{ gaps: uncheckable(vessel, vetting, range), warnings: [] }, manningOf(vessel, trips, vetting, range)];
  const all = [...ofVessel, ...ofPeople];
  return { gaps: all.flatMap(({ gaps }) => gaps), warnings: all.flatMap(({ warnings }) => warnings) };
}
