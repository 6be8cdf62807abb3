import { holds, type JobReadiness, pages } from '@fairlead/contracts';
import { type Call, forbidden, gapsIn, personOf, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { readinessOf } from '../readiness/readiness';
import { VesselEntity } from '../vessels/vessel.entity';
import type { BookingEntity, JobEntity } from './job.entity';

export type ReadinessBlockers = JobReadiness['reasons'];

const REASONS_QUOTED = 3;

/** Why booked vessels may not sail, on the days that the bookings `checked` before do not hold. */
export async function readinessBlockersOf(
  call: Call,
  bookings: readonly BookingEntity[],
  checked: readonly BookingEntity[] = [],
): Promise<ReadinessBlockers> {
  const found = new Map<string, ReadinessBlockers[number]>();
  for (const { assetId, assetName, days } of bookings.filter(({ isVessel }) => isVessel)) {
    const vessel = await select(call.db, VesselEntity, { assetId }).limit(1).getOne();
    const known = checked.filter((booking) => booking.assetId === assetId).map((booking) => booking.days);

    for (const range of gapsIn(known, days)) {
      const reasons = vessel
        ? (await readinessOf(call, vessel, range)).reasons
        : [{ message: "She is not among the vessels, so she can't be checked.", page: pages.vessel('new') }];
      for (const { message, page } of reasons) found.set(assetId + message, { assetName, message, page });
    }
  }
  return [...found.values()];
}

/** Lets a job go ahead, or refuses. It gives the flag for the audit dashboard if that took an override. */
export function clearToSail(
  { caller }: UnitOfWork,
  job: JobEntity,
  blockers: ReadinessBlockers,
  overrideReason: string | null | undefined,
): 'override' | undefined {
  const [first] = blockers;
  if (!first) return undefined;

  if (!overrideReason) {
    const hers = blockers.filter(({ assetName }) => assetName === first.assetName);
    const quoted = hers.slice(0, REASONS_QUOTED).map(({ message }) => message);
    const rest = blockers.length - quoted.length;
    const more = rest > 0 ? ` And ${rest} more.` : '';
    const remedy = 'Put that right, or have it overridden with a reason.';
    throw refused(
      'not-ready',
      `${first.assetName} is not ready. ${quoted.join(' ')}${more} ${remedy}`,
      'overrideReason',
    );
  }
  if (!holds(caller, 'job.override')) {
    throw forbidden('override-not-allowed', 'You may not send out a vessel that is not ready. Ask an administrator.');
  }
  job.override = { by: personOf(caller), reason: overrideReason };
  return 'override';
}
