import {
  type Input,
  type WorkOrder,
  type WorkOrderDraft,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import { assign, type Call, clock, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { companyOf } from '../company/company.listener';
import { assetInUse } from '../register/asset.entity';
import { callerOf } from '../register/people';
import { type JobNames, lookUpJob, setJob } from '../schedules/job-plan';
import { lockOrderTo } from './locking';
import { planParts, reviseParts } from './planned-parts';
import { numberAndSave, WorkOrderEntity } from './work-order.entity';
import { referenceTo, showWorkOrder } from './work-orders.queries';
import { recordWork } from './work-record';

type Update = Input<typeof workOrders.update>;
type Defect = Input<typeof workOrders.reportDefect>;

async function lookUpEdit(changes: Update, call: Call): Promise<JobNames> {
  return lookUpJob(changes, call, await call.get(WorkOrderEntity, changes.id));
}

async function begin(work: UnitOfWork, { assetId, ...job }: Defect, names: JobNames = {}): Promise<WorkOrderEntity> {
  const order = new WorkOrderEntity().of(await assetInUse(work, assetId));
  setJob(order, job, names);
  return assign(order, { raisedBy: callerOf(work), plannedOn: clock.today((await companyOf(work)).timeZone) });
}

@Controller()
export class PlanningHandlers {
  @Handles(workOrders.create, lookUpJob)
  async create(draft: WorkOrderDraft, work: UnitOfWork, names: JobNames): Promise<WorkOrder> {
    const { kind, dueOn, plannedOn } = draft;
    const order = assign(await begin(work, draft, names), { kind, dueOn, plannedOn: plannedOn ?? dueOn ?? undefined });
    planParts(order, names.parts ?? []);
    recordWork(work, order, draft);
    return showWorkOrder(work, (await numberAndSave(work, order)).id);
  }

  @Handles(workOrders.reportDefect)
  async reportDefect(defect: Defect, work: UnitOfWork): Promise<WorkOrder> {
    return showWorkOrder(work, (await numberAndSave(work, await begin(work, defect))).id);
  }

  @Handles(workOrders.raiseFor)
  async raiseFor(
    { sourceId, ...defect }: Input<typeof workOrders.raiseFor>,
    work: UnitOfWork,
  ): Promise<WorkOrderReference> {
    await work.lockName(`work for ${sourceId}`);
    const [raised] = await work.lockAll(WorkOrderEntity, 'record.source_id = :sourceId', { sourceId });
    return referenceTo(raised ?? (await numberAndSave(work, assign(await begin(work, defect), { sourceId }))));
  }

  @Handles(workOrders.update, lookUpEdit)
  async update(changes: Update, work: UnitOfWork, names: JobNames): Promise<WorkOrder> {
    const order = await lockOrderTo('edit', work, changes);
    assertWithinPlan(order, changes);
    const changesStore = names.warehouse !== undefined && (names.warehouse?.id ?? null) !== order.warehouseId;
    if (changesStore && order.hasIssuedParts) {
      const detail = `Parts were issued from ${order.warehouseName ?? ''}. Return them before choosing another store.`;
      throw refused('parts-issued', detail, 'warehouseId');
    }

    // Inventory needs a store to answer for, so an order that has had parts keeps its last.
    const keepsStore = names.warehouse === null && order.partsRevision > 0;
    setJob(order, changes, keepsStore ? { assignee: names.assignee } : names);
    assign(order, { kind: changes.kind, dueOn: changes.dueOn, plannedOn: changes.plannedOn });
    if (names.parts) planParts(order, names.parts);
    if (changesStore) reviseParts(order);
    recordWork(work, order, changes);
    return showWorkOrder(work, (await work.save(order)).id);
  }
}

/** What a schedule or a second person decides is not for an edit to undo. */
function assertWithinPlan(
  order: WorkOrderEntity,
  { dueOn = order.dueOn, kind = order.kind, needsSignOff }: Update,
): void {
  if (order.scheduleId === null) return;
  if (dueOn !== order.dueOn) {
    throw refused('scheduled-work', `${order.number} falls due by its schedule. Ask for a deferral instead.`, 'dueOn');
  }
  if (kind !== order.kind) throw refused('scheduled-work', `${order.number} has its schedule's kind.`, 'kind');
  if (order.needsSignOff && needsSignOff === false) {
    throw refused('scheduled-work', `The schedule of ${order.number} asks for a sign-off.`, 'needsSignOff');
  }
}
