import {
  type Assignment,
  type Drill,
  type DrillDue,
  type DrillKind,
  pages,
  printedDay,
  type Reason,
} from '@fairlead/contracts';
import { after, earlierOf, type Period } from '../calendar';

export interface Joiner {
  crewId: string;
  crewName: string;
  joinedOn: string;
}

type Kind = Pick<DrillKind, 'code' | 'name' | 'everyMonths' | 'joiningDays' | 'afterCrewChange'>;
type Held = Pick<Drill, 'heldOn' | 'crewIds'>;

/** What one vessel's drills are judged by. */
export interface DrillFacts {
  kinds: readonly Kind[];
  drills: readonly (Held & Pick<Drill, 'kind'>)[];
  crew: readonly Joiner[];
  /** The days on which she is known to have sailed. */
  departures: readonly string[];
  today: string;
}

/** Those who are aboard today, or are planned to be. */
export function joinersOf<Trip extends Pick<Assignment, 'crewId' | 'crewName' | 'startsOn' | 'endsOn' | 'status'>>(
  trips: readonly Trip[],
  today: string,
): (Trip & Joiner)[] {
  const aboard = trips.filter(
    ({ status, startsOn, endsOn }) =>
      startsOn <= today && (status === 'signed-on' || (status === 'planned' && endsOn >= today)),
  );
  const people = new Map(aboard.map((trip) => [trip.crewId, { ...trip, joinedOn: trip.startsOn }]));
  return [...people.values()].sort((a, b) => a.crewName.localeCompare(b.crewName));
}

function lastOf(drills: readonly Held[], crewId?: string): string | null {
  return drills.findLast(({ crewIds }) => !crewId || crewIds.includes(crewId))?.heldOn ?? null;
}

/** Someone with none in date when they join has some days to take part, or until the first that they miss. */
function dueFor(
  { crewId, joinedOn }: Joiner,
  { everyMonths, joiningDays }: Kind,
  drills: readonly Held[],
): string | undefined {
  const last = lastOf(drills, crewId);
  const onJoining = after(joinedOn, { days: joiningDays });
  if (everyMonths === null) return last && last >= joinedOn ? undefined : onJoining;
  const next = last && after(last, { months: everyMonths });
  if (next && next >= joinedOn) return next;
  return earlierOf(onJoining, drills.find(({ heldOn }) => heldOn > joinedOn)?.heldOn ?? onJoining);
}

/** The day after she sails, if more than a quarter of the crew took no part in the past month. */
function dueAfterSailing(drills: readonly Held[], { crew, departures, today }: DrillFacts): string | undefined {
  const lacksOn = (day: string): boolean => {
    const lastMonths = drills.filter(({ heldOn }) => heldOn >= after(day, { months: -1 }));
    const absent = crew.filter(({ crewId, joinedOn }) => joinedOn <= day && lastOf(lastMonths, crewId) === null);
    return absent.length * 4 > crew.length;
  };
  if (!lacksOn(today)) return undefined;
  const sailed = departures.toSorted().find((day) => day >= (lastOf(drills) ?? '') && lacksOn(day));
  return after(sailed ?? today, { days: 1 });
}

/** When each kind is next due: for the vessel, and then for each of her crew. A drill counts only for those who took part. */
export function drillsDue(facts: DrillFacts): DrillDue[] {
  const { crew, today } = facts;
  const mannedSince = crew.map(({ joinedOn }) => joinedOn).sort()[0] ?? today;

  return facts.kinds.flatMap((kind) => {
    const { code, everyMonths, joiningDays } = kind;
    const drills = facts.drills.filter((each) => each.kind === code).sort((a, b) => a.heldOn.localeCompare(b.heldOn));
    const row = (dueOn: string, { crewId, crewName }: Partial<Joiner> = {}): DrillDue => ({
      id: [code, crewId].join(' '),
      kind: code,
      kindName: kind.name,
      crewId,
      crewName,
      lastHeldOn: lastOf(drills, crewId),
      dueOn,
      overdue: dueOn < today,
      afterSailing: false,
    });
    const people = crew.flatMap((person) => {
      const dueOn = dueFor(person, kind, drills);
      return dueOn ? row(dueOn, person) : [];
    });
    if (everyMonths === null) return people;

    const last = lastOf(drills);
    const usual = last ? after(last, { months: everyMonths }) : after(mannedSince, { days: joiningDays });
    const sooner = kind.afterCrewChange ? dueAfterSailing(drills, facts) : undefined;
    return [{ ...row(earlierOf(usual, sooner ?? usual)), afterSailing: sooner !== undefined }, ...people];
  });
}

/** Drills never stop her. There is one warning for each kind that wants attention. */
export function drillWarnings(vesselId: string, due: readonly DrillDue[], range: Period): Reason[] {
  return [...new Set(due.map(({ kind }) => kind))].flatMap((kind): Reason | [] => {
    const rows = due.filter((row) => row.kind === kind);
    const own = rows.find(({ crewId }) => !crewId);
    const late = rows.filter(({ crewId, overdue }) => crewId && overdue).length;
    const name = rows[0]?.kindName ?? kind;
    const about = {
      ...range,
      area: 'safety',
      page: `${pages.drill('new')}?${new URLSearchParams({ vesselId, kind }).toString()}`,
      remedy: 'Record it',
    } as const;
    if (own?.overdue)
      return { ...about, code: 'drill-overdue', message: `${name} was due by ${printedDay(own.dueOn)}.` };
    if (own?.afterSailing) {
      return {
        ...about,
        code: 'drill-after-sailing',
        message: `${name} is due within 24 hours of sailing: over a quarter of the crew weren't at last month's.`,
      };
    }
    return late > 0 ? { ...about, code: 'drill-overdue', message: `${name} is overdue for ${late} of the crew.` } : [];
  });
}
