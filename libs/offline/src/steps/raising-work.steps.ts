import { type PmSchedule, pmSchedules, type WorkOrder, type WorkOrderDraft, workOrders } from '@fairlead/contracts';
import { conflict, defectDueOn, earlierOf } from '@fairlead/rules';
import { keptAssets, keptAssetSettings, keptSchedules, lineageOf } from '../kept/maintenance.kept';
import { type StepContext, stepOf } from './step-definition';
import { aboutWork, planned, putWork, recorded, stopHer, UNTOUCHED } from './work-record';

function newOrder(assetId: string, title: string, step: StepContext): WorkOrder {
  const asset = step.get(keptAssets, assetId);
  const lineage = lineageOf(asset);
  return {
    ...step.newRecord,
    ...{ assetId, assetCode: asset.code, assetName: asset.name, divisionId: asset.divisionId },
    aboardId: lineage.findLast((id) => step.find(keptAssets, id)?.kind === 'vessel') ?? null,
    ...{ formId: null, needsRiskAssessment: false, raisedFor: null },
    number: 'New work',
    projectId: null,
    projectNumber: null,
    title,
    kind: 'corrective',
    status: 'open',
    priority: 'normal',
    plannedOn: step.today,
    raisedBy: step.doing.by,
    critical: asset.criticality === 'critical',
    missed: { count: 0, dates: [], readings: [] },
    ...{ labourCost: '0', outsideCost: '0', partsCost: '0', servicesCost: '0', cost: '0' },
    ...{ needsSignOff: false, overdue: false, short: false, inDoubt: false, outsideCostBilled: false },
    ...{ awaitsSignOff: false, awaitsDeferral: false, awaitsStores: false },
    ...{ defects: [], absorbed: [], checklist: [], parts: [], labour: [], outsideCosts: [], deferrals: [] },
    ...{ description: null, assignee: null, estimatedHours: null, warehouseId: null, warehouseName: null },
    ...{ scheduleId: null, dueOn: null, dueReading: null, meterId: null, meterUnit: null, meterLifetime: null },
    ...{ alarmId: null, foundIn: null, partsRefusal: null, reason: null, startedAt: null, signedOffBy: null },
    ...{ findings: null, downtimeHours: null, failureCause: null },
    ...{ completedOn: null, completedAt: null, completedReading: null, completedBy: null },
  };
}

/** An urgent defect stops her if it is on the vessel herself, on critical equipment, or on a part of that. */
function isVital(assetId: string, step: StepContext): boolean {
  const asset = step.get(keptAssets, assetId);
  const wholes = asset.ancestors
    .flatMap(({ id }) => step.find(keptAssets, id) ?? [])
    .filter(({ kind }) => kind !== 'vessel');
  return asset.kind === 'vessel' || [asset, ...wholes].some(({ criticality }) => criticality === 'critical');
}

function raiseByHand(draft: WorkOrderDraft, step: StepContext): WorkOrder {
  const blank = newOrder(draft.assetId, draft.title, step);
  const order = {
    ...step.changed(blank, { ...planned(blank, draft, step), ...recorded(blank, draft, step) }),
    version: 1,
  };
  order.plannedOn = draft.plannedOn ?? draft.dueOn ?? step.today;
  if (order.kind === 'corrective') {
    order.number = 'New defect';
    order.dueOn ??= defectDueOn(step.only(keptAssetSettings), order.priority, step.today);
    if (order.priority === 'urgent' && isVital(order.assetId, step)) {
      order.critical = true;
      stopHer(order, `${order.title} is an urgent defect on ${order.assetName}.`, step);
    }
  }
  return putWork(order, step);
}

export const create = stepOf(workOrders.create, { ...aboutWork('Raised work'), apply: raiseByHand });

export const reportDefect = stepOf(workOrders.reportDefect, { ...aboutWork('Reported a defect'), apply: raiseByHand });

export const raiseScheduled = stepOf(pmSchedules.raise, {
  ...aboutWork('Opened scheduled work'),
  mayExist: true,
  // If shore has had the service done meanwhile, this would raise the one after it.
  merges: { read: pmSchedules.get, asInput: ({ lastDoneOn }: PmSchedule) => ({ lastDoneOn }), guards: ['lastDoneOn'] },
  apply({ id }, step) {
    const schedule = step.get(keptSchedules, id);
    const { title, description, priority, assignee, estimatedHours, needsSignOff, warehouseId, warehouseName } =
      schedule;
    if (schedule.workOrderId && schedule.workOrderId !== step.doing.newId) {
      throw conflict('already-raised', `${title} has an open work order. Finish that one first.`);
    }

    const { kind, checklist, meterId, meterUnit, meterLifetime, nextDueOn, nextDueReading } = schedule;
    const order = putWork(
      {
        ...newOrder(schedule.assetId, title, step),
        ...{ description, priority, assignee, estimatedHours, needsSignOff, warehouseId, warehouseName },
        ...{ kind, checklist, meterId, meterUnit, meterLifetime, dueOn: nextDueOn, dueReading: nextDueReading },
        formId: schedule.formId,
        needsRiskAssessment: schedule.needsRiskAssessment,
        scheduleId: id,
        raisedBy: null,
        plannedOn: earlierOf(schedule.forecastOn ?? step.today, step.today),
        parts: schedule.parts.map((part) => ({ ...part, ...UNTOUCHED })),
      },
      step,
    );
    step.put(keptSchedules, { ...schedule, workOrderId: order.id, workOrderNumber: order.number }, { follows: true });
    return order;
  },
});
