import { holds, inWords, type ShipCertificate } from '@fairlead/contracts';
import {
  after,
  type Call,
  type Period,
  type Printed,
  printedDay,
  printedFacts,
  printedFigure,
  type Printout,
} from '@fairlead/service-kit';
import { In, MoreThan, Not } from 'typeorm';
import { type AssignmentEntity, tripsInReach } from '../assignments/assignment.entity';
import { Vetting } from '../assignments/vetting';
import { ShipCertificateEntity } from '../certificates/ship-certificate.entity';
import { showCertificate } from '../certificates/ship-certificates.queries';
import { PermitEntity } from '../permits/permit.entity';
import { asOfNow } from '../permits/permit.lifecycle';
import { shipsTime } from '../permits/times';
import { section } from '../printing/section';
import { readinessOf } from '../readiness/readiness';
import { RestLog } from '../rest/rest-log';
import { limitsOf } from '../rules/marine-rules.entity';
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

function surveysInWords({ surveys, windows }: ShipCertificate): string {
  const next = windows.filter(({ surveyedOn }) => !surveyedOn).sort((a, b) => a.closesOn.localeCompare(b.closesOn))[0];
  const held = surveys.map(({ kind, date }) => `${inWords(kind)} held ${printedDay(date)}`);
  return [...held, ...(next ? [`Next due by ${printedDay(next.closesOn)}`] : [])].join('\n');
}

async function certificates(call: Call, { id }: VesselEntity): Promise<Printed> {
  const limits = await limitsOf(call);
  const held = await call.db.find(ShipCertificateEntity, { where: { vesselId: id }, order: { expiresOn: 'ASC' } });
  return section(
    'Certificates and licences',
    held.filter(({ isCurrent }) => isCurrent).map((certificate) => showCertificate(certificate, call, limits)),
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
  const documentsOf = ({ crewId, rankId }: AssignmentEntity): string[] => {
    const needed = rulebook.needsOf(rankId, vessel).map(({ typeId }) => typeId);
    return [...new Set([...needed, ...papers.heldBy(crewId).map(({ typeId }) => typeId)])].map((typeId) => {
      const { state, expiresOn } = papers.standingOn(call.today, call.today, { crewId, typeId, flag: vessel.flag });
      const until = expiresOn ? `${state === 'expired' ? ' on' : ' to'} ${printedDay(expiresOn)}` : '';
      return `${rulebook.types.get(typeId).name}: ${state === 'expiring' ? 'valid' : state}${until}`;
    });
  };
  return section(
    'Crew and their documents',
    trips,
    [
      { header: 'Name', width: 105, cell: ({ crewId, crewName }) => [crewName, person(crewId).nationality ?? ''] },
      { header: 'Post', width: 85, cell: ({ rankName }) => rankName },
      {
        header: 'Joined',
        width: 62,
        cell: ({ status, startsOn }) => (status === 'planned' ? 'Not signed on' : printedDay(startsOn)),
      },
      { header: 'Documents', cell: documentsOf },
    ],
    'Nobody is assigned today.',
  );
}

async function rest(call: Call, trips: AssignmentEntity[], past: Period): Promise<Printed> {
  const crewIds = trips.map(({ crewId }) => crewId);
  const log = await RestLog.of(call, crewIds, past);
  const figure = { width: 80, align: 'right' } as const;
  return section(
    `Hours of rest since ${printedDay(past.from)}`,
    trips.map(({ crewId, crewName }) => ({ crewName, days: log.daysOf(crewId) })),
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
    'Nobody is assigned today.',
  );
}

async function permits(call: Call, { id }: VesselEntity, past: Period): Promise<Printed> {
  const where = { vesselId: id, status: Not(In(['draft', 'cancelled'])), endsAt: MoreThan(past.from) };
  return section(
    `Permits to work since ${printedDay(past.from)}`,
    (await call.db.find(PermitEntity, { where, order: { startsAt: 'ASC' } })).map(asOfNow),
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
      `(trip.status = 'signed-on' OR trip.status = 'planned' AND :today BETWEEN trip.starts_on AND trip.ends_on)`,
    )
    .setParameter('today', today)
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
        'Her certificates, manning, crew documents, insurance, fitness certificates and critical maintenance are in order.',
      ),
      await certificates(call, vessel),
      section(
        'Safe manning',
        vessel.posts,
        [
          { header: 'Post', cell: ({ rankName }) => rankName },
          { header: 'Certificate', cell: ({ certificateTypeName }) => certificateTypeName ?? '' },
          { header: 'Number', width: 40, align: 'right', cell: ({ count }) => String(count) },
        ],
        vessel.unmanned ? 'She is unmanned.' : 'No table is entered.',
      ),
      await crewList(call, vessel, trips),
      await rest(call, trips, past),
      ...(holds(caller, 'permit.read') ? [await permits(call, vessel, past)] : []),
    ],
  };
}
