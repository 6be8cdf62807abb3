import {
  type Input,
  type OrderDraft,
  type PurchaseOrder,
  purchaseOrders,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  Handles,
  knownOnceFound,
  lookUpJobToCharge,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertAccounts } from '../budgets/budget-check';
import { lookUpOpenProject } from '../projects/open-project';
import { lookUpDestination } from './destination';
import { type Drafting, fillDraft, newDraft } from './drafts';
import { termsOfLine } from './order-terms';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';
import { saveAndShow } from './save-order';

type Orders = typeof purchaseOrders;

async function lookUpWorkOrder(id: string, call: Call): Promise<WorkOrderReference> {
  const found = await knownOnceFound(call.ask(workOrders.lookUp, { id }), 'work-order', 'workOrderId');
  if (found.status === 'cancelled') {
    throw refused('inactive-work-order', `${found.number} is cancelled. Choose another work order.`, 'workOrderId');
  }
  return found;
}

async function prepareDraft(draft: OrderDraft, call: Call, edited?: PurchaseOrderEntity): Promise<Drafting> {
  const { jobId, projectId } = draft;
  await assertAccounts(call, draft.lines);
  const project = projectId && projectId !== edited?.projectId ? await lookUpOpenProject(projectId, call) : undefined;
  const isForItsAsset = project && !draft.assetId && !draft.workOrderId && !edited?.assetId;
  const purpose = await lookUpPurpose(isForItsAsset ? { ...draft, assetId: project.assetId } : draft, call, edited);
  const drafting = { ...purpose, project: projectId === null ? null : project };
  if (jobId === undefined || jobId === edited?.jobId) return drafting;
  return { ...drafting, job: jobId === null ? null : await lookUpJobToCharge(jobId, call) };
}

async function lookUpPurpose(draft: OrderDraft, call: Call, edited?: PurchaseOrderEntity): Promise<Drafting> {
  const { workOrderId = edited?.workOrderId } = draft;
  const changesAsset = draft.assetId !== undefined && draft.assetId !== edited?.assetId;
  if (!workOrderId) return { ...(await lookUpDestination(draft, call, edited)), draft, workOrder: null };
  if (workOrderId === edited?.workOrderId && !changesAsset) {
    return { ...(await lookUpDestination(draft, call, edited)), draft };
  }

  const workOrder = await lookUpWorkOrder(workOrderId, call);
  if (changesAsset && draft.assetId && draft.assetId !== workOrder.assetId) {
    throw refused(
      'other-asset',
      `${workOrder.number} is for ${workOrder.assetName}. Leave the asset empty.`,
      'assetId',
    );
  }
  return { ...(await lookUpDestination({ ...draft, assetId: workOrder.assetId }, call, edited)), draft, workOrder };
}

async function prepareEdit(changes: Input<Orders['update']>, call: Call): Promise<Drafting & { version: number }> {
  const order = await call.get(PurchaseOrderEntity, changes.id);
  const { vendorId = order.vendorId, warehouseId = order.warehouseId, lines = order.lines.map(termsOfLine) } = changes;
  const drafting = await prepareDraft({ ...changes, vendorId, warehouseId, lines }, call, order);
  // The look-ups hold for this version only.
  return { ...drafting, version: changes.version ?? order.version };
}

/** Its dates, its work order, its job, its project and its requisitions belong to the original alone. */
async function prepareCopy({ id }: Input<Orders['duplicate']>, call: Call): Promise<Drafting> {
  const original = await call.get(PurchaseOrderEntity, id);
  const lines = original.lines.map((line) => ({ ...termsOfLine(line), id: undefined, expectedOn: null }));
  return prepareDraft(
    { ...original, date: undefined, expectedOn: null, workOrderId: null, jobId: null, projectId: null, lines },
    call,
  );
}

@Controller()
export class DraftingHandlers {
  @Handles(purchaseOrders.create, prepareDraft, { writesAtCommit: true })
  async create(_draft: OrderDraft, work: UnitOfWork, drafting: Drafting): Promise<PurchaseOrder> {
    return saveAndShow(work, await newDraft(work, drafting));
  }

  @Handles(purchaseOrders.duplicate, prepareCopy, { writesAtCommit: true })
  async duplicate(_original: unknown, work: UnitOfWork, drafting: Drafting): Promise<PurchaseOrder> {
    return saveAndShow(work, await newDraft(work, drafting));
  }

  @Handles(purchaseOrders.update, prepareEdit, { writesAtCommit: true })
  async update(
    { id, date }: Input<Orders['update']>,
    work: UnitOfWork,
    edit: Drafting & { version: number },
  ): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, { id, version: edit.version });
    orderLifecycle.assertCan('edit', order);
    assign(order, { date: date && work.dateUpToToday(date) });
    await fillDraft(work, order, edit);
    return saveAndShow(work, order);
  }
}
