import {
  assetStanding,
  type ComplianceFinding,
  FindingState,
  holds,
  pages,
  printedDay,
  type Reason,
} from '@fairlead/contracts';
import { after, type Call, ignoreOutage, type Period, select } from '@fairlead/service-kit';
import { type AssignmentEntity, signedDuring, tripsInReach } from '../assignments/assignment.entity';
import { crewInReach, type CrewMemberEntity } from '../crew/crew-member.entity';
import { Papers } from '../documents/papers';
import { PermitEntity } from '../permits/permit.entity';
import { asOfNow } from '../permits/permit.lifecycle';
import { assetReasons, notChecked, toReason } from '../readiness/asset-reasons';
import type { CurrentResults } from '../readiness/kept-results';
import { ownVerdicts } from '../readiness/readiness';
import { RestLog } from '../rest/rest-log';
import { limitsOf } from '../rules/marine-rules.entity';
import { Rulebook } from '../rules/rulebook';
import { safetyLapses } from '../safety/safety-lapses';
import { type VesselEntity, vesselsInReach } from '../vessels/vessel.entity';

export type Found = Omit<ComplianceFinding, 'id'>;

type OfEachVessel = (vessel: VesselEntity) => Found[];

export const LOOK_BACK_DAYS = 30;

/** What a reason is once it has begun. Any other is something that is missing. */
const STATES: Record<string, FindingState> = {
  'not-checked': 'not-checked',
  'certificate-expired': 'expired',
  'survey-missed': 'expired',
  'document-expired': 'expired',
  'fitness-certificate-expired': 'expired',
  'survey-window-open': 'expiring',
  'critical-maintenance-overdue': 'breach',
  'critical-defect': 'breach',
  'out-of-service': 'breach',
  'crew-clash': 'breach',
  'crew-overstay': 'breach',
  'manning-short': 'breach',
  'too-few-holders': 'breach',
  'long-stay': 'breach',
  detention: 'breach',
  'major-non-conformity': 'breach',
  'condition-of-class-overdue': 'breach',
  'port-state-item-overdue': 'breach',
  'drill-overdue': 'breach',
  'drill-after-sailing': 'expiring',
};

function found(subject: string, today: string): (reason: Reason) => Found {
  return (reason) => {
    const state = STATES[reason.code] ?? 'missing';
    const isLack = reason.code === 'document-missing';
    return { ...reason, subject, state: reason.from > today && !isLack ? 'expiring' : state };
  };
}

/** A post that nobody is planned for yet is the fleet board's business, and no finding. */
async function ofVessels(call: Call, vessels: VesselEntity[], ahead: Period): Promise<OfEachVessel> {
  const verdictOf = await ownVerdicts(call, vessels, ahead);
  return (vessel) => {
    const { reasons, warnings } = verdictOf(vessel);
    return [...reasons, ...warnings]
      .filter(({ area, from }) => area !== 'manning' || from === ahead.from)
      .filter(({ area }) => area !== 'crew' || holds(call.caller, 'crew.read'))
      .map(found(vessel.name, call.today));
  };
}

/** Those with a trip in the range are checked with their vessel. The rest are held to the fleet's requirements. */
async function ofCrewAshore(call: Call, ahead: Period): Promise<Found[]> {
  const rulebook = await Rulebook.load(call);
  const trips = await tripsInReach(call, ahead).select('trip.crew_id', 'crewId').getRawMany<{ crewId: string }>();
  const people = await crewInReach(call)
    .select(['person.id AS id', 'person.name AS name', 'person.rank_id AS "rankId"'])
    .andWhere('person.active AND person.id <> ALL(:assigned)', { assigned: trips.map(({ crewId }) => crewId) })
    .orderBy('person.name')
    .getRawMany<Pick<CrewMemberEntity, 'id' | 'name' | 'rankId'>>();
  const crewIds = people.map(({ id }) => id);
  const papers = await Papers.of(call, rulebook, crewIds);
  return people.flatMap(({ id: crewId, name, rankId }) =>
    rulebook
      .needsOf(rankId, undefined)
      .flatMap(({ typeId }) => papers.gaps({ crewId, typeId }, ahead, name))
      .map(found('Ashore', call.today)),
  );
}

async function ofRest(call: Call, vessels: VesselEntity[]): Promise<OfEachVessel> {
  const past = { from: after(call.today, { days: -LOOK_BACK_DAYS }), to: call.today };
  const ids = vessels.map(({ id }) => id);
  const trips = await signedDuring(tripsInReach(call), past).andWhere('trip.vessel_id = ANY(:ids)', { ids }).getMany();
  const log = await RestLog.of(call, [...new Set(trips.map(({ crewId }) => crewId))], past);

  const ofTrip = ({ id, crewId, crewName, vesselId, vesselName }: AssignmentEntity): Found[] => {
    const isOnThisTrip = (date: string): boolean => log.tripAboard(vesselId, crewId, date)?.id === id;
    const summary = (dates: string[], finding: Pick<Found, 'code' | 'state' | 'remedy'>, what: string): Found[] => {
      const [from, to] = [dates[0], dates.at(-1)];
      if (!from || !to) return [];
      const when = dates.length > 1 ? `${dates.length} days, the last of them ${printedDay(to)}` : printedDay(to);
      const page = pages.restHours(crewId, to.slice(0, 7));
      return [
        { ...finding, area: 'crew', subject: vesselName, message: `${crewName}: ${what} ${when}.`, page, from, to },
      ];
    };
    const breached = [...new Set(log.breachesOf(crewId).map(({ date }) => date))].filter(isOnThisTrip).sort();
    const blank = log.blankDaysOf(crewId).filter(isOnThisTrip);
    return [
      ...summary(breached, { code: 'rest-breach', state: 'breach', remedy: 'See the hours' }, 'too little rest on'),
      ...summary(
        blank,
        { code: 'rest-missing', state: 'missing', remedy: 'Record the hours' },
        'no hours recorded for',
      ),
    ];
  };
  return ({ id }) => trips.filter(({ vesselId }) => vesselId === id).flatMap(ofTrip);
}

/** A permit runs out by the minute, so these are never kept. */
async function ofPermits({ db, today }: Call, vessels: VesselEntity[]): Promise<Found[]> {
  const isOccupied = "record.inside <> '{}' AND record.vessel_id = ANY(:ids)";
  const occupied = await select(db, PermitEntity, isOccupied, { ids: vessels.map(({ id }) => id) }).getMany();
  return occupied
    .filter((permit) => asOfNow(permit).status !== 'active')
    .map(({ id, number, status, vesselName, inside: names }) => ({
      code: 'inside-without-permit',
      state: 'breach',
      area: 'vessel',
      subject: vesselName,
      message: `${number} is ${status}, and still has inside: ${names.join(', ')}.`,
      page: pages.permit(id),
      remedy: 'Get them out',
      from: today,
      to: today,
    }));
}

function gravestFirst(a: Found, b: Found): number {
  if (a.state !== b.state) return FindingState.options.indexOf(a.state) - FindingState.options.indexOf(b.state);
  return Number(a.from > b.from) - Number(a.from < b.from);
}

async function ofAssets(call: Call, kept: CurrentResults, ahead: Period, only?: VesselEntity): Promise<Found[]> {
  // A docking keeps her in port, and breaks no rule.
  const listed = (reasons: Reason[], subject = 'Assets'): Found[] =>
    reasons
      .filter(({ code }) => code !== 'in-project')
      .map(found(subject, call.today))
      .sort(gravestFirst);
  if (only) return listed((await assetReasons(call, [only], ahead, kept))(only), only.name);
  const ask = async (): Promise<Found[]> => listed((await call.ask(assetStanding.findingsOfAll, ahead)).map(toReason));
  return (await kept.ofAssets(['all assets', ahead], ask).catch(ignoreOutage)) ?? listed([notChecked(ahead)]);
}

interface Scope {
  vessels: VesselEntity[];
  ahead: Period;
  /** The office and the crew ashore count too. */
  isFleet: boolean;
}

async function scopeOf(call: Call, only: VesselEntity | undefined): Promise<Scope> {
  const ahead = { from: call.today, to: after(call.today, { days: (await limitsOf(call)).expiringDays }) };
  const vessels = only ? [only] : await vesselsInReach(call).andWhere('vessel.active').orderBy('vessel.name').getMany();
  return { vessels, ahead, isFleet: !only };
}

async function ownFindings(call: Call, kept: CurrentResults, { vessels, ahead, isFleet }: Scope): Promise<Found[]> {
  const seesCrew = holds(call.caller, 'crew.read');
  const ofEach = async (name: string, workOut: (changed: VesselEntity[]) => Promise<OfEachVessel>): Promise<Found[]> =>
    vessels.flatMap(await kept.ofEach([name], vessels, workOut));
  return [
    ...(await ofEach('findings', (changed) => ofVessels(call, changed, ahead))),
    ...(seesCrew && isFleet ? await ofCrewAshore(call, ahead) : []),
    ...(seesCrew ? await ofEach('rest', (changed) => ofRest(call, changed)) : []),
    ...(holds(call.caller, 'safety.read') ? await safetyLapses(call, vessels, ahead, { withOffice: isFleet }) : []),
  ].sort(gravestFirst);
}

/** All that is amiss or soon will be, in the areas that the caller may see. With `only`, for that one vessel. */
export async function findingsOf(call: Call, kept: CurrentResults, only?: VesselEntity): Promise<Found[]> {
  const scope = await kept.ofFleet(['scope', only?.id], () => scopeOf(call, only));
  const parts = await Promise.all([
    kept.ofFleet(['findings', only?.id], () => ownFindings(call, kept, scope)),
    holds(call.caller, 'permit.read') ? ofPermits(call, scope.vessels) : [],
    holds(call.caller, 'asset.read') ? ofAssets(call, kept, scope.ahead, only) : [],
  ]);
  // The long parts are in order already, so this only merges them.
  return parts.flat().sort(gravestFirst);
}
