import { assignments, crew, crewDocumentImport, crewImport, restHours } from '@fairlead/contracts';
import type { Row } from '../../simulator/api';
import { Chance } from '../chance';
import { allDone, type Diary, FIRST_DAY } from '../diary';
import { crewList, holderOf, type Seafarer } from '../facts/crew-list';
import { ships } from '../facts/fleet';
import { listedIds, type Sample } from '../sample';

const TRIP_DAYS = 42;
const PLANNED_AHEAD = 100;
const REST_RECORDED_DAYS = 31;
const YEAR = 365;

const DAY_WORK = [
  { from: '06:00', to: '12:00' },
  { from: '13:00', to: '18:00' },
];
const LONG_DAY = [{ from: '04:00', to: '20:30' }];

const [, , reliefHand, reliefTrainee] = crewList.filter(({ ship }) => !ship);

/** The papers that run out soon or have, by holder and type, in days from today. The rest outlast every plan. */
const runningOut = new Map([
  [`${holderOf('GOD', 'CE').code} MEDICAL`, 58],
  [`${holderOf('AVO', 'MATE').code} PASSPORT`, 26],
  [`${holderOf('CUR', 'AB').code} PSCRB`, 72],
  [`${reliefHand?.code ?? ''} MEDICAL`, -15],
  [`${reliefTrainee?.code ?? ''} BST`, 12],
]);

/** The years for which each of a rank's documents is valid. */
function papersOf(rank: string): Record<string, number> {
  const common = { MEDICAL: 2, BST: 5, PASSPORT: 10 };
  if (['AB', 'OS', 'COOK'].includes(rank)) return { ...common, ...(rank === 'AB' && { PSCRB: 5 }) };
  return { ...common, [`COC-${rank}`]: 5, AFF: 5, ...(['MASTER', 'MATE'].includes(rank) && { GMDSS: 5 }) };
}

export function documentsOf({ code, rank }: Seafarer, diary: Diary): Row[] {
  const chance = new Chance('documents', code);
  return Object.entries(papersOf(rank)).flatMap(([typeCode, years]) => {
    const validDays = years * YEAR;
    const last = runningOut.get(`${code} ${typeCode}`) ?? chance.between(PLANNED_AHEAD + TRIP_DAYS + 5, validDays - 10);
    const isRenewal = last - validDays >= FIRST_DAY - TRIP_DAYS;
    return [...(isRenewal ? [last - validDays] : []), last].map((expiry) => ({
      crewCode: code,
      typeCode,
      number: `X${chance.between(1_000_000, 9_999_999)}`,
      issuer: typeCode === 'MEDICAL' ? 'Harbour Clinic, Marram Haven' : 'Sample Maritime Authority',
      issuedOn: diary.date(expiry - validDays + 1),
      printedExpiry: diary.date(expiry),
    }));
  });
}

function particularsOf({ code, firstName, lastName, rank, ship }: Seafarer, diary: Diary): Row {
  const chance = new Chance('crew', code);
  return {
    code,
    firstName,
    lastName,
    rankCode: rank,
    divisionCode: ship?.division,
    nationality: chance.pick(['Dutch', 'Dutch', 'Dutch', 'Belgian', 'Polish', 'British', 'Latvian']),
    bornOn: diary.date(-chance.between(27 * YEAR, 60 * YEAR)),
    email: `${firstName}.${lastName}@crew.example`.toLowerCase(),
    nextOfKin: `${chance.pick(crewList).firstName} ${lastName}`,
    nextOfKinRelation: chance.pick(['Spouse', 'Partner', 'Parent', 'Sibling']),
  };
}

/** The first day of each trip. Those of the first turn are aboard today, and each vessel changes crew in another week. */
function joiningDays({ ship, turn = 0 }: Seafarer): number[] {
  if (!ship) return [];
  const joined = -38 + 5 * ships.indexOf(ship) + turn * TRIP_DAYS;
  return [-5, -4, -3, -2, -1, 0, 1]
    .map((rotation) => joined + rotation * 2 * TRIP_DAYS)
    .filter((first) => first + TRIP_DAYS > FIRST_DAY && first <= PLANNED_AHEAD);
}

async function enterTrips({ crewing, diary, ids }: Sample, person: Seafarer, crewId: string): Promise<void> {
  const medicalEnds = runningOut.get(`${person.code} MEDICAL`) ?? Infinity;
  const days = [];
  for (const first of joiningDays(person)) {
    const last = first + TRIP_DAYS;
    await crewing.call(assignments.create, {
      crewId,
      vesselId: ids.vessel(person.ship?.code ?? ''),
      startsOn: diary.date(first),
      endsOn: diary.date(last),
      status: last < 0 ? 'signed-off' : first < 0 ? 'signed-on' : 'planned',
      overrideReason: last > medicalEnds ? 'The medical examination is booked' : undefined,
    });
    days.push(...diary.every(1, -REST_RECORDED_DAYS).filter((day) => first <= day && day <= last));
  }
  if (days.length === 0) return;

  const isOverworked = (day: number): boolean => day === -4 && person === holderOf('WHI', 'CE');
  await crewing.call(restHours.recordDays, {
    id: crewId,
    days: days.map((day) => ({ date: diary.date(day), work: isOverworked(day) ? LONG_DAY : DAY_WORK })),
  });
}

export async function enterCrew(sample: Sample): Promise<void> {
  const { crewing, diary } = sample;
  await crewing.import(
    crewImport,
    crewList.map((person) => particularsOf(person, diary)),
  );
  await crewing.import(
    crewDocumentImport,
    crewList.flatMap((person) => documentsOf(person, diary)),
  );

  const crewId = await listedIds(crewing, crew.list);
  for (const ship of ships) {
    const hers = crewList.filter((person) => person.ship === ship);
    await allDone(hers.map((person) => enterTrips(sample, person, crewId(person.code))));
  }
}
