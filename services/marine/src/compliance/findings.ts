import {
  assetStanding,
  type ComplianceFinding,
  type FindingState,
  holds,
  pages,
  printedDay,
  type Reason,
} from '@fairlead/contracts';
import { after, type Call, ignoreOutage, type Period, select } from '@fairlead/service-kit';
import { In, Raw } from 'typeorm';
import { signedDuring, tripsInReach } from '../assignments/assignment.entity';
import { crewInReach } from '../crew/crew-member.entity';
import { Papers } from '../documents/papers';
import { PermitEntity } from '../permits/permit.entity';
import { asOfNow } from '../permits/permit.lifecycle';
import { assetReasons, notChecked, toReason } from '../readiness/asset-reasons';
import { ownVerdicts } from '../readiness/readiness';
import { RestLog } from '../rest/rest-log';
import { Rulebook } from '../rules/rulebook';
import { safetyLapses } from '../safety/safety-lapses';
import type { VesselEntity } from '../vessels/vessel.entity';

type Found = Omit<ComplianceFinding, 'id'>;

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
async function ofVessels(call: Call, vessels: VesselEntity[], ahead: Period): Promise<Found[]> {
  const verdictOf = await ownVerdicts(call, vessels, ahead);
  return vessels.flatMap((vessel) => {
    const { reasons, warnings } = verdictOf(vessel);
    return [...reasons, ...warnings]
      .filter(({ area, from }) => area !== 'manning' || from === ahead.from)
      .filter(({ area }) => area !== 'crew' || holds(call.caller, 'crew.read'))
      .map(found(vessel.name, call.today));
  });
}

/** Those with a trip in the range are checked with their vessel. The rest are held to the fleet's requirements. */
async function ofCrewAshore(call: Call, rulebook: Rulebook, ahead: Period): Promise<Found[]> {
  const assigned = new Set((await tripsInReach(call, ahead).getMany()).map(({ crewId }) => crewId));
  const active = await crewInReach(call).andWhere('person.active').orderBy('person.name').getMany();
  const people = active.filter(({ id }) => !assigned.has(id));
  const crewIds = people.map(({ id }) => id);
  const papers = await Papers.of(call, rulebook, crewIds);
  return people.flatMap(({ id: crewId, name, rankId }) =>
    rulebook
      .needsOf(rankId, undefined)
      .flatMap(({ typeId }) => papers.gaps({ crewId, typeId }, ahead, name))
      .map(found('Ashore', call.today)),
  );
}

async function ofRest(call: Call, vessels: VesselEntity[]): Promise<Found[]> {
  const past = { from: after(call.today, { days: -LOOK_BACK_DAYS }), to: call.today };
  const ids = vessels.map(({ id }) => id);
  const trips = await signedDuring(tripsInReach(call), past).andWhere('trip.vessel_id = ANY(:ids)', { ids }).getMany();
  const log = await RestLog.of(call, [...new Set(trips.map(({ crewId }) => crewId))], past);

  return trips.flatMap(({ id, crewId, crewName, vesselId, vesselName }) => {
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
  });
}

async function ofPermits({ db, today }: Call, vessels: VesselEntity[]): Promise<Found[]> {
  const inside = Raw((column) => `${column} <> '{}'`);
  const occupied = await select(db, PermitEntity, { vesselId: In(vessels.map(({ id }) => id)), inside }).getMany();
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

async function ofAssets(call: Call, ahead: Period, only: VesselEntity | undefined): Promise<Found[]> {
  if (only) return (await assetReasons(call, [only], ahead))(only).map(found(only.name, call.today));
  const findings = await call.ask(assetStanding.findingsOfAll, ahead).catch(ignoreOutage);
  return (findings?.map(toReason) ?? [notChecked(ahead)]).map(found('Assets', call.today));
}

/** All that is amiss or soon will be, in the areas that the caller may see. With `only`, for that one vessel. */
export async function findingsOf(call: Call, fleet: VesselEntity[], only?: VesselEntity): Promise<Found[]> {
  const { caller, today } = call;
  const rulebook = await Rulebook.load(call);
  const ahead = { from: today, to: after(today, { days: rulebook.limits.expiringDays }) };
  const vessels = only ? [only] : fleet;
  const seesCrew = holds(caller, 'crew.read');
  return [
    ...(await ofVessels(call, vessels, ahead)),
    ...(holds(caller, 'permit.read') ? await ofPermits(call, vessels) : []),
    ...(seesCrew && !only ? await ofCrewAshore(call, rulebook, ahead) : []),
    ...(seesCrew ? await ofRest(call, vessels) : []),
    ...(holds(caller, 'safety.read') ? await safetyLapses(call, vessels, ahead, { withOffice: !only }) : []),
    // A docking keeps her in port, and breaks no rule.
    ...(holds(caller, 'asset.read') ? await ofAssets(call, ahead, only) : []).filter(
      ({ code }) => code !== 'in-project',
    ),
  ];
}
