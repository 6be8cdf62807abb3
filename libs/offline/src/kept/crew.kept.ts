import {
  type Assignment,
  assignments,
  BOARD_DAYS,
  crew,
  crewDocuments,
  type Input,
  MISSING_REST_DAYS,
  type Output,
  type RestDay,
  restHours,
  type RestSheet,
  type Watch,
} from '@fairlead/contracts';
import {
  after,
  datesIn,
  FOR_EVER,
  inHours,
  isIn,
  joined,
  laterOf,
  ShipTime,
  type Span,
  wordedBreaches,
} from '@fairlead/rules';
import { type CopyView, NotKept } from '../copy/copy-view';
import { asMaster, keptDocuments, keptList } from '../copy/kept-list';
import { answer, type Entry, gather, KeptPart, type ShoreReader } from '../copy/kept-part';
import { keptFleet, keptMarineRules, lapsedAboard } from './vessels.kept';

/** The month before those that can be opened is kept too, since the rules look a week back. */
const MONTHS_BACK = 2;

function firstKeptDay(today: string): string {
  return after(`${today.slice(0, 7)}-01`, { months: -MONTHS_BACK });
}

export const keptAssignments = keptDocuments({
  name: 'assignments',
  ...assignments,
  collect: (reader) => {
    const days = { from: firstKeptDay(reader.today), to: after(reader.today, { days: BOARD_DAYS }) };
    return gather(reader.vessels, ({ id }) => reader.list(assignments.list, { vesselId: id, ...days }));
  },
  searched: ({ crewName, vesselName }) => [crewName, vesselName],
  filters: {
    from: ({ endsOn, status }, from) => endsOn >= from || status === 'signed-on',
    to: ({ startsOn }, to) => startsOn <= to,
  },
});

async function crewIdsOf(reader: ShoreReader): Promise<string[]> {
  return [...new Set((await reader.rows(keptAssignments)).map(({ crewId }) => crewId))];
}

export const keptCrew = keptList({
  name: 'crew',
  ...crew,
  ...asMaster('crew-member'),
  collect: async (reader) => gather(await crewIdsOf(reader), (id) => reader.one(crew.get, { id })),
  filters: {
    vesselId: ({ aboard }, id) => aboard?.vesselId === id,
    aboard: (person, aboard) => (person.aboard !== null) === aboard,
  },
});

export const keptCrewDocuments = keptList({
  name: 'crew-documents',
  ...crewDocuments,
  collect: async (reader) =>
    gather(await crewIdsOf(reader), (crewId) => reader.list(crewDocuments.list, { crewId, current: true })),
  present: lapsedAboard,
  searched: ({ crewName, typeName, typeCode }) => [crewName, typeName, typeCode],
  filters: { current: (_row, current) => current },
  sorts: { expiresOn: ({ expiresOn }) => expiresOn ?? FOR_EVER },
});

export interface WorkedDay {
  crewId: string;
  date: string;
  /** Null for a day that was made blank again. */
  work: Watch[] | null;
}

export const keptRestDays = new KeptPart<WorkedDay>({
  name: 'rest-days',
  source: restHours.sheet,
  async collect(reader) {
    const months = Array.from({ length: MONTHS_BACK + 1 }, (_, months) =>
      after(firstKeptDay(reader.today), { months }).slice(0, 7),
    );
    const sheets = await gather(await crewIdsOf(reader), (id) =>
      gather(months, (month) => reader.one(restHours.sheet, { id, month })),
    );
    return sheets.flatMap(({ crewId, days }) =>
      days
        .filter(({ work }) => work)
        .map(({ date, work }): Entry<WorkedDay> => [`${crewId} ${date}`, { crewId, date, work }]),
    );
  },
  answers: () => [answer(restHours.sheet, restSheet), answer(restHours.missing, missingRest)],
});

/** Someone who is signed on is aboard until they sign off, whatever was planned. */
function tripOn(crewId: string, date: string, copy: CopyView): Assignment | undefined {
  return copy.rows(keptAssignments).findLast(({ status, startsOn: from, endsOn, ...trip }) => {
    const to = status === 'signed-on' ? laterOf(endsOn, copy.today) : endsOn;
    return trip.crewId === crewId && status !== 'planned' && isIn(date, { from, to });
  });
}

function workOn(crewId: string, date: string, copy: CopyView): Watch[] | null {
  return copy.find(keptRestDays, `${crewId} ${date}`)?.work ?? null;
}

function restSheet({ id, ...input }: Input<typeof restHours.sheet>, copy: CopyView): RestSheet {
  const { month = copy.today.slice(0, 7) } = input;
  const from = `${month}-01`;
  if (from <= firstKeptDay(copy.dayOf(copy.readAt(keptRestDays)))) throw new NotKept();

  const time = new ShipTime(copy.profile.company.timeZone);
  const spansOn = (date: string): Span[] =>
    joined((workOn(id, date, copy) ?? []).map((watch) => time.toSpan(date, watch)));
  const to = after(from, { months: 1, days: -1 });
  const work = datesIn({ from: after(from, { days: -8 }), to: after(to, { days: 1 }) }).flatMap(spansOn);
  const breaches = wordedBreaches(work, copy.only(keptMarineRules), time);

  const days = datesIn({ from, to }).map((date): RestDay => {
    const [trip, watches] = [tripOn(id, date, copy), workOn(id, date, copy)];
    return {
      date,
      vesselName: trip?.vesselName ?? null,
      work: watches,
      workHours: inHours(spansOn(date).reduce((total, { start, end }) => total + end - start, 0)),
      missing: watches === null && trip !== undefined && date < copy.today,
      breaches: breaches.filter((breach) => breach.date === date),
    };
  });
  return { crewId: id, crewName: copy.get(keptCrew, id).name, month, days };
}

function missingRest({ id }: Input<typeof restHours.missing>, copy: CopyView): Output<typeof restHours.missing> {
  const vessel = copy.get(keptFleet, id);
  copy.readAt(keptRestDays);
  const past = datesIn({ from: after(copy.today, { days: -MISSING_REST_DAYS }), to: after(copy.today, { days: -1 }) });
  const items = copy
    .rows(keptCrew)
    .map(({ id: crewId, name }) => ({
      id: crewId,
      crewName: name,
      dates: past.filter((date) => tripOn(crewId, date, copy)?.vesselId === vessel.id && !workOn(crewId, date, copy)),
    }))
    .filter(({ dates }) => dates.length > 0)
    .sort((a, b) => a.crewName.localeCompare(b.crewName));
  return { items, total: items.length };
}
