import { type Precautions, type Related, workOrders } from '@fairlead/contracts';
import { assertPrecautions } from '@fairlead/rules';
import { type Call, type Context, knownOnceFound, select } from '@fairlead/service-kit';
import { PermitEntity } from '../permits/permit.entity';
import { VesselEntity } from '../vessels/vessel.entity';
import { FilledFormEntity } from './forms/form.entity';
import { type Place, placeNamed, placeOf, THE_OFFICE } from './placed.entity';
import { RiskEntity } from './risks/risk.entity';

export interface WorkPlace {
  place: Place;
  subject: Related | null;
  /** The equipment that the work is on. */
  assetId?: string;
}

/** Where a form or an assessment belongs: with the work that it names, if it names any. */
export async function lookUpWorkPlace(
  { vesselId, workOrderId, permitId }: Partial<Record<'vesselId' | 'workOrderId' | 'permitId', string | null>>,
  call: Call,
): Promise<WorkPlace> {
  if (permitId) {
    const permit = await knownOnceFound(call.get(PermitEntity, permitId), 'permit', 'permitId');
    return { place: permit, subject: { type: 'permit', id: permit.id, label: permit.number } };
  }
  if (!workOrderId) return { place: await placeNamed(call, vesselId), subject: null };

  const { id, number, assetId, aboardId, divisionId } = await knownOnceFound(
    call.ask(workOrders.lookUp, { id: workOrderId }),
    'work-order',
    'workOrderId',
  );
  const vessel = aboardId && (await select(call.db, VesselEntity, { assetId: aboardId }).getOne());
  return {
    place: vessel ? placeOf(vessel) : { ...THE_OFFICE, divisionId, vesselAssetId: aboardId },
    subject: { type: 'work-order', id, label: number },
    assetId,
  };
}

/** The condition for the forms or assessments of some pieces of work. */
export const IS_FOR_WORK = "record.subject ->> 'id' = ANY(:ids)";

/** `ids` are the work's own, and that of any work order which it is part of. */
export async function assertPrecautionsTaken(
  { db, today }: Context,
  work: Precautions & { number: string },
  ids: string[],
): Promise<void> {
  const assessments = await select(db, RiskEntity, IS_FOR_WORK, { ids }).getMany();
  assertPrecautions(work, {
    assessments,
    filled: await select(db, FilledFormEntity, IS_FOR_WORK, { ids }).getMany(),
    today,
  });
}
