import { MAX_READINESS_DAYS, pages, type Readiness, type Reason } from '@fairlead/contracts';
import { type Call, type Context, daysBetween, type Period, refused, select } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { allTrips } from '../assignments/assignment.entity';
import { Vetting } from '../assignments/vetting';
import { certificateReasons, openWindowWarnings } from '../certificates/certificate-reasons';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from '../certificates/ship-certificate.entity';
import { safetyVerdicts } from '../safety/safety-verdicts';
import type { VesselEntity } from '../vessels/vessel.entity';
import { assetReasons } from './asset-reasons';
import { crewReasons } from './crew-reasons';
import type { CurrentResults } from './kept-results';

export type Verdict = Pick<Readiness, 'reasons' | 'warnings'>;

function earliestFirst(reasons: Reason[]): Reason[] {
  return reasons.toSorted((a, b) => a.from.localeCompare(b.from));
}

function deactivation({ id, active }: VesselEntity, range: Period): Reason[] {
  const reason = { code: 'vessel-deactivated', message: 'She is deactivated.', remedy: 'Activate her' };
  return active ? [] : [{ ...range, ...reason, area: 'vessel', page: pages.vessel(id) }];
}

/** What this service itself knows against each of some vessels. */
export async function ownVerdicts(
  context: Context,
  vessels: VesselEntity[],
  range: Period,
): Promise<(vessel: VesselEntity) => Verdict> {
  const { db, today } = context;
  const ids = vessels.map(({ id }) => id);
  const types = await select(db, ShipCertificateTypeEntity).orderBy('record.name').getMany();
  const certificates = await select(db, ShipCertificateEntity, { vesselId: In(ids) })
    .orderBy('record.id')
    .getMany();
  const trips = await allTrips(context, range)
    .andWhere('trip.vessel_id = ANY(:ids)', { ids })
    .orderBy('trip.id')
    .getMany();
  const vetting = await Vetting.of(context, trips);
  const safetyOf = await safetyVerdicts(context, vessels, range);

  return (vessel) => {
    const isHers = ({ vesselId }: { vesselId: string }): boolean => vesselId === vessel.id;
    const held = certificates.filter(isHers);
    const crew = crewReasons(vessel, trips.filter(isHers), vetting, range);
    const safety = safetyOf(vessel);
    return {
      reasons: [
        ...deactivation(vessel, range),
        ...certificateReasons(vessel, held, types, range, today),
        ...crew.gaps,
        ...safety.reasons,
      ],
      warnings: [...openWindowWarnings(held, range), ...crew.warnings, ...safety.warnings],
    };
  };
}

/** May each of these vessels sail on every day of the range? It asks assets, so it belongs in a preparing step. */
export async function assessFleet(
  call: Call,
  vessels: VesselEntity[],
  range: Period,
  kept?: CurrentResults,
): Promise<(vessel: VesselEntity) => Readiness> {
  if (daysBetween(range.from, range.to) > MAX_READINESS_DAYS) {
    throw refused('range-too-long', 'Readiness is checked for ten years at most. Give an earlier end.', 'to');
  }
  const [own, ofAssets] = await Promise.all([
    kept?.ofEach(['verdict', range], vessels, (changed) => ownVerdicts(call, changed, range)) ??
      ownVerdicts(call, vessels, range),
    assetReasons(call, vessels, range, kept),
  ]);
  return (vessel) => {
    const verdict = own(vessel);
    const reasons = earliestFirst([...verdict.reasons, ...ofAssets(vessel)]);
    return { ...range, ready: reasons.length === 0, reasons, warnings: earliestFirst(verdict.warnings) };
  };
}

export async function readinessOf(call: Call, vessel: VesselEntity, range: Period): Promise<Readiness> {
  return (await assessFleet(call, [vessel], range))(vessel);
}
