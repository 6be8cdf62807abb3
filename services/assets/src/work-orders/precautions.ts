import { precautions } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import { WorkOrderEntity } from './work-order.entity';

/** Marine keeps forms and risk assessments, so it says whether the work has those that it demands. */
export async function assertPrecautionsOfWork({ id }: { id: string }, call: Call): Promise<void> {
  const { number, formId, needsRiskAssessment, isUnfinished } = await call.get(WorkOrderEntity, id);
  if (isUnfinished && (formId ?? needsRiskAssessment))
    await call.ask(precautions.check, { id, number, formId, needsRiskAssessment });
}

/** A form may be filled in as the work goes on, but its risk is assessed before it begins. */
export async function assertRiskAssessed({ id }: { id: string }, call: Call): Promise<void> {
  const { number, needsRiskAssessment, isUnfinished } = await call.get(WorkOrderEntity, id);
  if (isUnfinished && needsRiskAssessment)
    await call.ask(precautions.check, { id, number, formId: null, needsRiskAssessment });
}
