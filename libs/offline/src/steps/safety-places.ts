import type { Operation, Precautions, Reason, Related } from '@fairlead/contracts';
import { assertPrecautions, inUtc } from '@fairlead/rules';
import { keptWork } from '../kept/maintenance.kept';
import { keptStops } from '../kept/readiness.kept';
import { keptAudits, keptFilledForms, keptRisks } from '../kept/safety.kept';
import { keptFleet, keptPermits } from '../kept/vessels.kept';
import { assertHasCome } from './reading';
import type { Merges, StepContext } from './step-definition';

type OfAVessel = Record<'vesselId' | 'vesselCode' | 'vesselName', string>;

/** What is the office's is not kept, and so goes to the server. */
export function aboard(vesselId: string | null | undefined, step: StepContext): OfAVessel {
  const { id, code, name } = step.get(keptFleet, vesselId ?? '');
  return { vesselId: id, vesselCode: code, vesselName: name };
}

/** A form or an assessment belongs with the work that it names, if it names any. */
export function placeOfWork(
  {
    vesselId,
    workOrderId,
    permitId,
    auditId,
  }: Partial<Record<'vesselId' | 'workOrderId' | 'permitId' | 'auditId', string | null>>,
  step: StepContext,
): OfAVessel & { subject: Related | null } {
  const placed = (
    type: string,
    { id, number }: { id: string; number: string },
    of?: string | null,
  ): OfAVessel & { subject: Related } => ({
    ...aboard(of, step),
    subject: { type, id, label: number },
  });
  if (workOrderId) {
    const order = step.get(keptWork, workOrderId);
    return placed('work-order', order, step.rows(keptFleet).find(({ assetId }) => assetId === order.aboardId)?.id);
  }
  const record = auditId ? step.get(keptAudits, auditId) : permitId && step.get(keptPermits, permitId);
  return record
    ? placed(auditId ? 'safety-audit' : 'permit', record, record.vesselId)
    : { ...aboard(vesselId, step), subject: null };
}

/** Stops the vessel on this device, until shore has heard of it and says so itself. */
export function stopForSafety(key: string, vesselId: string | null, reason: Reason, step: StepContext): void {
  const vessel = step.find(keptFleet, vesselId);
  if (vessel) step.putUnder(keptStops, key, { ...reason, vesselAssetId: vessel.assetId });
}

export function assertPrecautionsAboard(work: Precautions & { id: string; number: string }, step: StepContext): void {
  if (!work.formId && !work.needsRiskAssessment) return;
  const isForIt = ({ subject }: { subject: Related | null }): boolean => subject?.id === work.id;
  assertPrecautions(work, {
    assessments: step.rows(keptRisks).filter(isForIt),
    filled: step.rows(keptFilledForms).filter(isForIt),
    today: step.today,
  });
}

/** The time that was typed, or else the step's own. */
export function timeOf(at: string | undefined, step: StepContext): string {
  if (at) assertHasCome(inUtc(at), step);
  return inUtc(at ?? step.now);
}

/** The fields of a record that a step may also send. */
export function mergesOn<Row>(read: Operation, fields: readonly (keyof Row & string)[]): Merges<Row> {
  return { read, asInput: (row) => Object.fromEntries(fields.map((field) => [field, row[field]])) };
}
