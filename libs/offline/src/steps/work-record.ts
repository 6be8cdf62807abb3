import {
  type CheckedStep,
  type Input,
  type Labour,
  type OutsideCost,
  pages,
  type WorkOrder,
  type WorkOrderPart,
  workOrders,
  type WorkRecord,
} from '@fairlead/contracts';
import { FOR_EVER, hasFailed, refused, workLifecycle, type WorkVerb } from '@fairlead/rules';
import { keptAssets, keptMaintainers, keptWork } from '../kept/maintenance.kept';
import { keptItems } from '../kept/purchasing.kept';
import { keptStops } from '../kept/readiness.kept';
import { keptWarehouses } from '../kept/warehouses.kept';
import { type About, type Fields, type Merges, type StepContext, UNKNOWN_FIGURE } from './step-definition';

type Edit = Partial<Input<typeof workOrders.update>>;

/** What can be done to work before shore has heard of it. The rest takes the server's word. */
const VERBS_ABOARD = ['edit', 'start', 'hold', 'issue-parts', 'complete', 'reopen'];

export function putWork(order: WorkOrder, step: StepContext): WorkOrder {
  const actions = workLifecycle
    .actionsFor(order, step.profile)
    .filter((verb) => VERBS_ABOARD.includes(verb) && (verb !== 'issue-parts' || order.parts.length > 0));
  return step.put(keptWork, { ...order, actions });
}

export function workTo(verb: WorkVerb, id: string, step: StepContext): WorkOrder {
  const order = step.get(keptWork, id);
  workLifecycle.assertCan(verb, order);
  return order;
}

/** Stops the vessel on this device, until shore has heard of the fault and says so itself. */
export function stopHer(order: WorkOrder, message: string, step: StepContext): void {
  if (order.aboardId === null) return;
  const reason = {
    code: 'critical-defect',
    area: 'asset',
    page: pages.workOrder(order.id),
    remedy: 'Open the work',
  } as const;
  step.putUnder(keptStops, order.id, {
    ...reason,
    message,
    vesselAssetId: order.aboardId,
    from: step.today,
    to: FOR_EVER,
  });
}

export function plannedParts(
  parts: readonly { itemId: string; quantity: string }[],
  before: readonly WorkOrderPart[],
  step: StepContext,
): WorkOrderPart[] {
  return parts.map(({ itemId, quantity }) => {
    const known = before.find((part) => part.itemId === itemId);
    if (known) return { ...known, quantity };
    const { code, name, unitCode } = step.get(keptItems, itemId);
    return { itemId, itemCode: code, itemName: name, unitCode, quantity, ...UNTOUCHED };
  });
}

export const UNTOUCHED = { reservedQuantity: '0', issuedQuantity: '0', shortQuantity: '0', cost: UNKNOWN_FIGURE };

/** What the person doing the work writes down. Its costs stay the server's. */
export function recorded(order: WorkOrder, record: WorkRecord, step: StepContext): Partial<WorkOrder> {
  const { checklist, downtimeHours, failureCause, findings } = record;
  const labour = record.labour?.map(({ id, worker, date, hours, rate }, at) => {
    const line = {
      id: id ?? `${step.doing.newId} ${at}`,
      worker: worker?.length ? worker : step.doing.by.name,
      date: date ?? step.today,
      hours,
    };
    const known = order.labour.find((each) => each.id === id);
    const isAsItWas = known?.hours === hours && (rate ?? known.rate) === known.rate;
    return { ...line, rate: rate ?? known?.rate ?? UNKNOWN_FIGURE, amount: isAsItWas ? known.amount : UNKNOWN_FIGURE };
  });
  const outsideCosts = record.outsideCosts?.map((line, at) => ({
    ...line,
    id: line.id ?? `${step.doing.newId} ${at}`,
  }));

  const failed = checklist?.find(hasFailed);
  if (failed && step.find(keptAssets, order.assetId)?.criticality === 'critical') {
    stopHer(order, `"${failed.text}" failed on ${order.assetName}, which is critical.`, step);
  }
  return { checklist, downtimeHours, failureCause, findings, labour, outsideCosts };
}

export function planned(order: WorkOrder, edit: Edit, step: StepContext): Partial<WorkOrder> {
  const {
    title,
    description,
    priority,
    estimatedHours,
    needsSignOff,
    kind,
    dueOn,
    plannedOn,
    warehouseId,
    assigneeId,
  } = edit;
  if (
    (warehouseId === undefined ? order.warehouseId : warehouseId) === null &&
    (edit.parts ?? order.parts).length > 0
  ) {
    throw refused('warehouse-required', 'Choose the warehouse that the parts come from.', 'warehouseId');
  }
  return {
    formId: edit.formId,
    needsRiskAssessment: edit.needsRiskAssessment,
    ...{ title, description, priority, estimatedHours, needsSignOff, kind, dueOn, plannedOn, warehouseId },
    warehouseName:
      warehouseId === order.warehouseId ? undefined : warehouseId && step.get(keptWarehouses, warehouseId).name,
    assignee:
      assigneeId === order.assignee?.id
        ? undefined
        : assigneeId
          ? step.get(keptMaintainers, assigneeId)
          : (assigneeId as null | undefined),
    parts: edit.parts && plannedParts(edit.parts, order.parts, step),
  };
}

function recordAsInput({ checklist, labour, outsideCosts, downtimeHours, failureCause, findings }: WorkOrder): Fields {
  const times = labour.map(({ id, worker, date, hours, rate }) => ({
    id,
    worker,
    date,
    hours,
    rate: Number(rate) ? rate : null,
  }));
  return { checklist, labour: times, outsideCosts, downtimeHours, failureCause, findings };
}

const recordRows = {
  checklist: { key: ({ text }: CheckedStep) => text, name: ({ text }: CheckedStep) => text },
  labour: { key: ({ id }: Labour) => id, name: ({ worker }: Partial<Labour>) => `Labour of ${worker ?? 'yours'}` },
  outsideCosts: { key: ({ id }: OutsideCost) => id, name: ({ description }: OutsideCost) => description },
};
const partRows = {
  key: ({ itemId }: WorkOrderPart) => itemId,
  name: ({ itemName }: Partial<WorkOrderPart>) => itemName ?? 'A part',
};

export const editMerges: Merges<WorkOrder> = {
  read: workOrders.get,
  asInput: (order) => {
    const { title, description, priority, estimatedHours, needsSignOff, kind, dueOn, plannedOn, warehouseId } = order;
    return {
      ...{ title, description, priority, estimatedHours, needsSignOff, kind, dueOn, plannedOn, warehouseId },
      ...recordAsInput(order),
      formId: order.formId,
      needsRiskAssessment: order.needsRiskAssessment,
      assigneeId: order.assignee?.id ?? null,
      parts: order.parts.map(({ itemId, quantity }) => ({ itemId, quantity })),
    };
  },
  rows: { ...recordRows, parts: partRows },
};

/** To a completion or an issue, `parts` are the totals to have issued. */
export const completionMerges: Merges<WorkOrder> = {
  read: workOrders.get,
  asInput: (order) => ({
    ...recordAsInput(order),
    parts: order.parts.map(({ itemId, itemName, issuedQuantity }) => ({ itemId, itemName, issuedQuantity })),
  }),
  rows: { ...recordRows, parts: { ...partRows, says: ({ issuedQuantity }: WorkOrderPart) => issuedQuantity } },
};

export function aboutWork(done: string): About<WorkOrder> {
  return { title: ({ title, assetName }) => `${done}: ${title}, ${assetName}`, page: ({ id }) => pages.workOrder(id) };
}
