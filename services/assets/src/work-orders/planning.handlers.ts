import {
  type Input,
  precautions,
  type WorkOrder,
  type WorkOrderDraft,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import { assign, type Call, dateAt, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { companyOf } from '../company/copied-company.entity';
import { nameProject } from '../projects/specification';
import { assetInUse } from '../register/asset.entity';
import { callerOf } from '../register/people';
import { type JobNames, lookUpJob, setJob } from '../schedules/job-plan';
import { settingsOf } from '../settings/settings.entity';
import { raiseDefects } from './defects';
import { lockOrderTo } from './locking';
import { planParts, reviseParts } from './planned-parts';
import { replan } from './replanning';
import { numberAndSave, WorkOrderEntity } from './work-order.entity';
import { referenceTo, showWorkOrder } from './work-orders.queries';
import { recordWork } from './work-record';

type Update = Input<typeof workOrders.update>;
type Defect = Input<typeof workOrders.reportDefect>;

async function lookUpEdit(changes: Update, call: Call): Promise<JobNames> {
  const order = await call.get(WorkOrderEntity, changes.id);
  // Dropping the demand is no way past a high risk that waits ashore.
  if (order.needsRiskAssessment && changes.needsRiskAssessment === false) {
    await call.ask(precautions.check, { id: order.id, number: order.number, formId: null, needsRiskAssessment: false });
  }
  return lookUpJob(changes, call, order);
}

export async function begin(
  work: UnitOfWork,
  { assetId, kind, dueOn, plannedOn, ...job }: WorkOrderDraft,
  names: JobNames = {},
): Promise<WorkOrderEntity> {
  const order = assign(new WorkOrderEntity(), { id: work.stepRecordId }).of(await assetInUse(work, assetId));
  const today = dateAt(work.now, (await companyOf(work)).timeZone);
  setJob(order, job, names);
  assign(order, { kind, dueOn, plannedOn: plannedOn ?? dueOn ?? today, raisedBy: callerOf(work) });
  if (order.kind === 'corrective') order.dueOn ??= (await settingsOf(work)).defectDueOn(order.priority, today);
  return order;
}

@Controller()
export class PlanningHandlers {
  @Handles(workOrders.create, lookUpJob)
  async create(draft: WorkOrderDraft, work: UnitOfWork, names: JobNames): Promise<WorkOrder> {
    const order = await begin(work, draft, names);
    await nameProject(work, order, draft.projectId);
    planParts(order, names.parts ?? []);
    await recordWork(work, order, draft);
    await raiseDefects(work, await numberAndSave(work, order), work.today);
    return showWorkOrder(work, order.id);
  }

  @Handles(workOrders.reportDefect)
  async reportDefect(defect: Defect, work: UnitOfWork): Promise<WorkOrder> {
    return showWorkOrder(work, (await numberAndSave(work, await begin(work, defect))).id);
  }

  @Handles(workOrders.raiseFor)
  async raiseFor(
    { sourceId, raisedFor, raisedBy, ...defect }: Input<typeof workOrders.raiseFor>,
    work: UnitOfWork,
  ): Promise<WorkOrderReference> {
    await work.lockName(`work for ${sourceId}`);
    const [raised] = await work.lockAll(WorkOrderEntity, { sourceId });
    return referenceTo(
      raised ?? (await numberAndSave(work, assign(await begin(work, defect), { sourceId, raisedFor, raisedBy }))),
    );
  }

  @Handles(workOrders.update, lookUpEdit)
  async update(changes: Update, work: UnitOfWork, names: JobNames): Promise<WorkOrder> {
    const order = await lockOrderTo('edit', work, changes);
    const isAsking = (await replan(work, order, changes)) === 'asked';
    const changesStore = names.warehouse !== undefined && (names.warehouse?.id ?? null) !== order.warehouseId;
    if (changesStore && order.hasIssuedParts) {
      const detail = `Parts were issued from ${order.warehouseName ?? ''}. Return them before choosing another store.`;
      throw refused('parts-issued', detail, 'warehouseId');
    }

    // Inventory needs a store to answer for, so an order that has had parts keeps its last.
    const keepsStore = names.warehouse === null && order.partsRevision > 0;
    setJob(order, { ...changes, priority: undefined }, keepsStore ? { assignee: names.assignee } : names);
    assign(order, { plannedOn: changes.plannedOn });
    await nameProject(work, order, changes.projectId);
    if (names.parts) planParts(order, names.parts);
    if (changesStore) reviseParts(order);
    await recordWork(work, order, changes);
    await work.save(order, isAsking ? 'asked-to-defer' : undefined);
    if (changes.checklist) await raiseDefects(work, order, work.today);
    return showWorkOrder(work, order.id);
  }
}
