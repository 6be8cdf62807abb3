import {
  type Input,
  nonConformities,
  type NonConformity,
  type Person,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import { assertWorkEnded, findingLifecycle } from '@fairlead/rules';
import {
  assertVersion,
  assign,
  type Call,
  Handles,
  personOf,
  Problem,
  refused,
  Runs,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { v5 as idFromName } from 'uuid';
import { FindingEntity, raiseFindingWorkJob, savedFinding } from './finding.entity';

type Request = Input<typeof nonConformities.raiseWork>;

export async function workOrderOf(
  call: Call,
  { workOrderId: id }: FindingEntity,
): Promise<WorkOrderReference | undefined> {
  return id ? call.ask(workOrders.lookUp, { id }) : undefined;
}

/** Asking again gives the same order, until the finding has that one. */
function askForWork(
  call: Call,
  finding: FindingEntity,
  assetId: string,
  raisedBy: Person | null,
): Promise<WorkOrderReference> {
  const { id, title, description, grade, detention, workOrderId, asRelated } = finding;
  const priority = grade === 'major' || detention ? 'high' : 'normal';
  return call.ask(workOrders.raiseFor, {
    sourceId: idFromName(workOrderId ?? '', id),
    assetId,
    title,
    description,
    priority,
    raisedBy,
    raisedFor: asRelated,
  });
}

async function raiseOrder({ id, version, assetId }: Request, call: Call): Promise<WorkOrderReference> {
  const finding = await call.get(FindingEntity, id);
  assertVersion(finding, version);
  findingLifecycle.assertCan('raise-work', finding);
  assertWorkEnded(finding, await workOrderOf(call, finding));
  const on = assetId ?? finding.vesselAssetId;
  if (!on) throw refused('asset-required', 'Choose the equipment that the work is on.', 'assetId');
  return askForWork(call, finding, on, personOf(call.caller));
}

function withWork(finding: FindingEntity, order: WorkOrderReference | undefined): FindingEntity {
  return assign(finding, { workOrderId: order?.id, workOrderNumber: order?.number, workAssetId: null });
}

/** For a job. An asset that is retired takes no work, and asking again would not change that. */
export function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Problem && error.status === 422) return undefined;
  throw error;
}

@Controller()
export class FindingWorkHandlers {
  @Handles(nonConformities.raiseWork, raiseOrder)
  async raiseWork({ id }: Request, work: UnitOfWork, order: WorkOrderReference): Promise<NonConformity> {
    return savedFinding(work, withWork(await work.lock(FindingEntity, { id }), order), 'given-work');
  }

  @Runs(raiseFindingWorkJob)
  async raiseWanted(id: string, call: Call): Promise<void> {
    const finding = await call.get(FindingEntity, id);
    if (!finding.workAssetId) return;
    const order = await askForWork(call, finding, finding.workAssetId, finding.raisedBy).catch(ignoreRefusal);
    await call.commit(['NonConformity'], async (work) =>
      work.save(withWork(await work.lock(FindingEntity, { id }), order), order && 'given-work'),
    );
  }
}
