import { holds, inWords, printedDay, type RestDay, type ShipCertificate } from '@fairlead/contracts';
import {
  after,
  type Call,
  type Period,
  type Printed,
  printedFacts,
  printedFigure,
  type Printout,
  select,
} from '@fairlead/service-kit';
import { In, MoreThan, Not } from 'typeorm';
import { type AssignmentEntity, tripsInReach } from '../assignments/assignment.entity';
import { Vetting } from '../assignments/vetting';
import { nextSurveyBy, standingCertificates } from '../certificates/standing-certificates';
import { PermitEntity } from '../permits/permit.entity';
import { asOfNow } from '../permits/permit.lifecycle';
import { shipsTime } from '../permits/times';
import { section } from '../printing/section';
import { readinessOf } from '../readiness/readiness';
import { RestLog } from '../rest/rest-log';
import { safetySections } from '../safety/safety-pack';
import type { VesselEntity } from '../vessels/vessel.entity';
import { LOOK_BACK_DAYS } from './findings';

function particulars(vessel: VesselEntity, today: string): Printed[] {
  const measure = (figure: string | null, unit: string): string | null => figure && `${printedFigure(figure)}${unit}`;
  return [
    { text: vessel.name, fontSize: 13, bold: true, marginBottom: 10 },
    printedFacts({
      'As of': printedDay(today),
      Type: inWords(vessel.type),
      'IMO number': vessel.imo,
      Flag: vessel.flag,
      'Home port': vessel.homePort,
      'Call sign': vessel.callSign,
    }),
    printedFacts({
      MMSI: vessel.mmsi,
      Class: vessel.classSociety,
      Built: vessel.yearBuilt?.toString(),
      Length: measure(vessel.lengthMetres, ' m'),
      'Gross tonnage': measure(vessel.grossTonnage, ''),
      Power: measure(vessel.powerKw, ' kW'),
    }),
  ];
}

function surveysInWords(certificate: ShipCertificate): string {
  const next = nextSurveyBy(certificate);
  const held = certificate.surveys.map(
    ({ kind, date, counts }) => `${inWords(kind)} held ${printedDay(date)}${counts ? '' : ', outside its window'}`,
  );
  return [...held, ...(next ? [`Next due by ${printedDay(next)}`] : [])].join('\n');
}

async function certificates(call: Call, { id }: VesselEntity): Promise<Printed> {
  return section(
    'Certificates and licences',
    await standingCertificates(call, id),
    [
      {
        header: 'Certificate',
        cell: ({ title, number, authority }) => [title, [number, authority].filter(Boolean).join(', ')],
      },
      { header: 'Issued', width: 54, cell: ({ issuedOn }) => printedDay(issuedOn) },
      { header: 'Expires', width: 54, cell: ({ expiresOn }) => (expiresOn ? printedDay(expiresOn) : 'Never') },
      { header: 'Surveys', width: 135, cell: surveysInWords },
      { header: 'Status', width: 62, cell: ({ status }) => inWords(status) },
    ],
    'None is entered.',
  );
}

async function crewList(call: Call, vessel: VesselEntity, trips: AssignmentEntity[]): Promise<Printed> {
  const { rulebook, papers, person } = await Vetting.of(call, trips);
  const documentsOf = ({ crewId, rankId, status, endsOn }: AssignmentEntity): string[] => {
    const asOf = status === 'signed-off' ? endsOn : call.today;
    const needed = rulebook.needsOf(rankId, vessel).map(({ typeId }) => typeId);
    return [...new Set([...needed, ...papers.heldBy(crewId).map(({ typeId }) => typeId)])].map((typeId) => {
      const { state, expiresOn } = papers.standingOn(asOf, asOf, { crewId, typeId, flag: vessel.flag });
      const until = expiresOn ? `${state === 'expired' ? ' on' : ' to'} ${printedDay(expiresOn)}` : '';
      return `${rulebook.types.get(typeId).name}: ${state === 'expiring' ? 'valid' : state}${until}`;
    });
  };
  return section(
    'Crew, and their documents today or on the day that they left',
    trips,
    [
      { header: 'Name', width: 95, cell: ({ crewId, crewName }) => [crewName, person(crewId).nationality ?? ''] },
      { header: 'Post', width: 70, cell: ({ rankName }) => rankName },
      {
        header: 'Joined',
        width: 62,
        cell: ({ status, startsOn }) => (status === 'planned' ? 'Not signed on' : printedDay(startsOn)),
      },
      { header: 'Left', width: 54, cell: ({ status, endsOn }) => (status === 'signed-off' ? printedDay(endsOn) : '') },
      { header: 'Documents', cell: documentsOf },
    ],
    'Nobody was aboard in this time, or is assigned today.',
  );
}

/** Only the days aboard her count, whatever someone did elsewhere in the same time. */
async function rest(call: Call, { id }: VesselEntity, trips: AssignmentEntity[], past: Period): Promise<Printed> {
  const names = new Map(
    trips.filter(({ status }) => status !== 'planned').map(({ crewId, crewName }) => [crewId, crewName]),
  );
  const log = await RestLog.of(call, [...names.keys()], past);
  const daysAboard = (crewId: string): RestDay[] =>
    log.daysOf(crewId).filter(({ date }) => log.tripAboard(id, crewId, date));
  const figure = { width: 80, align: 'right' } as const;
  return section(
    `Hours of rest since ${printedDay(past.from)}`,
    [...names].map(([crewId, crewName]) => ({ crewName, days: daysAboard(crewId) })),
    [
      { header: 'Name', cell: ({ crewName }) => crewName },
      { ...figure, header: 'Days recorded', cell: ({ days }) => String(days.filter(({ work }) => work).length) },
      { ...figure, header: 'Days missing', cell: ({ days }) => String(days.filter(({ missing }) => missing).length) },
      {
        ...figure,
        header: 'Days in breach',
        cell: ({ days }) => String(days.filter(({ breaches }) => breaches[0]).length),
      },
    ],
    'Nobody was signed on in this time.',
  );
}

async function permits(call: Call, { id }: VesselEntity, past: Period): Promise<Printed> {
  const where = { vesselId: id, status: Not(In(['draft', 'cancelled'])), endsAt: MoreThan(past.from) };
  return section(
    `Permits to work since ${printedDay(past.from)}`,
    (await select(call.db, PermitEntity, where).orderBy('record.startsAt').getMany()).map(asOfNow),
    [
      { header: 'Permit', width: 80, cell: ({ number }) => number },
      { header: 'Work', cell: ({ kind, title }) => `${inWords(kind)}: ${title}` },
      { header: 'From', width: 85, cell: ({ startsAt }) => shipsTime(call, startsAt) },
      { header: 'Status', width: 62, cell: ({ status }) => inWords(status) },
    ],
    'There were none.',
  );
}

/** What an inspector asks to see, with what is amiss on top. */
export async function inspectionPack(call: Call, vessel: VesselEntity): Promise<Printout> {
  const { today, caller } = call;
  const past = { from: after(today, { days: -LOOK_BACK_DAYS }), to: today };
  const { ready, reasons, warnings } = await readinessOf(call, vessel, { from: today, to: today });
  const trips = await tripsInReach(call)
    .andWhere('trip.vessel_id = :id', { id: vessel.id })
    .andWhere(
      `(trip.status = 'signed-on' OR trip.status = 'signed-off' AND trip.ends_on >= :since
        OR trip.status = 'planned' AND :today BETWEEN trip.starts_on AND trip.ends_on)`,
      { today, since: past.from },
    )
    .orderBy('trip.starts_on')
    .getMany();

  return {
    title: 'Inspection pack',
    number: `${vessel.code} ${today}`,
    content: [
      ...particulars(vessel, today),
      section(
        ready ? 'Ready to sail' : 'Not ready to sail',
        [...reasons, ...warnings],
        [
          { header: 'Finding', cell: ({ message }) => message },
          { header: 'Effect', width: 62, cell: (reason) => (reasons.includes(reason) ? 'Stops her' : 'Warning') },
        ],
        'Her certificates, manning, crew documents, insurance, fitness certificates and critical equipment are in order.',
      ),
      await certificates(call, vessel),
      section(
        'Safe manning',
        vessel.posts,
        [
          { header: 'Post', cell: ({ rankName }) => rankName },
          { header: 'Certificate', cell: ({ certificateTypeName }) => certificateTypeName ?? 'As for the rank' },
          { header: 'Number', width: 40, align: 'right', cell: ({ count }) => String(count) },
        ],
        vessel.unmanned ? 'She is unmanned.' : 'No table is entered.',
      ),
      await crewList(call, vessel, trips),
      await rest(call, vessel, trips, past),
      ...(holds(caller, 'permit.read') ? [await permits(call, vessel, past)] : []),
      ...(holds(caller, 'safety.read') ? await safetySections(call, vessel) : []),
    ],
  };
}
