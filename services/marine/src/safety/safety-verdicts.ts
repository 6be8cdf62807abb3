import type { Readiness } from '@fairlead/contracts';
import { drillWarnings, stopReasonOf } from '@fairlead/rules';
import { type Context, FOR_EVER, overlapOf, type Period } from '@fairlead/service-kit';
import type { VesselEntity } from '../vessels/vessel.entity';
import { drillsDueAboard } from './drills/drills.queries';
import { findingsSince } from './findings/findings.queries';

/** The findings that stop each of some vessels, and the drills that only warn. Drills are judged as of today, while she has a crew. */
export async function safetyVerdicts(
  context: Context,
  vessels: VesselEntity[],
  range: Period,
): Promise<(vessel: VesselEntity) => Pick<Readiness, 'reasons' | 'warnings'>> {
  const findings = await findingsSince(context, vessels, range.from);
  const dueAboard = await drillsDueAboard(context, vessels);
  const ahead = overlapOf(range, { from: context.today, to: FOR_EVER });
  return (vessel) => {
    const due = dueAboard(vessel);
    return {
      reasons: findings.flatMap(({ vesselId, facts }) => (vesselId === vessel.id && stopReasonOf(facts, range)) || []),
      warnings: ahead && due.some(({ crewId }) => crewId) ? drillWarnings(vessel.id, due, ahead) : [],
    };
  };
}
