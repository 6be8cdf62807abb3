import {
  holds,
  type Input,
  type Page,
  type WorkOrder,
  type WorkOrderReference,
  type WorkOrderRow,
  workOrders,
} from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import { isOverdue, missedBy, workLifecycle, type WorkVerb } from '@fairlead/rules';
import {
  type Call,
  codeAndNameAt,
  type Context,
  filter,
  Handles,
  paginate,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { isWithin } from '../register/asset.entity';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { AWAITS_SIGN_OFF, IS_UNFINISHED, overdueAsOf } from './conditions';
import { WorkOrderEntity } from './work-order.entity';

const WAITS_ON_OTHERS = `
  (${AWAITS_SIGN_OFF} AND wo.completed_by ->> 'id' <> :value)
  OR (${IS_UNFINISHED}
      AND wo.deferrals -> -1 ->> 'status' = 'pending' AND wo.deferrals -> -1 -> 'askedBy' ->> 'id' <> :value)`;

/** History stands at its own day among recent work, and not at that of its import. */
const WORKED_AT = '(CASE WHEN wo.is_history THEN wo.completed_at ELSE wo.updated_at END)';

function actionsOn(order: WorkOrderEntity, { caller }: Context): WorkVerb[] {
  if (order.intent ?? order.isHistory) return [];
  const deferral = order.pendingDeferral;
  const mayDecide = deferral !== undefined && deferral.askedBy.id !== caller.id;
  const applies: Partial<Record<WorkVerb, boolean>> = {
    'issue-parts': order.partsRevision > 0,
    cancel: !order.planAdvanced && !(deferral && order.isGuarded),
    defer: !deferral && (order.dueOn ?? order.dueReading) !== null,
    'approve-deferral': mayDecide,
    'reject-deferral': mayDecide,
    'sign-off': order.awaitsSignOff && order.completedBy?.id !== caller.id,
  };
  return workLifecycle.actionsFor(order, caller).filter((verb) => applies[verb] ?? true);
}

function toWorkOrder(order: WorkOrderEntity, context: Context): Omit<WorkOrder, 'foundIn' | 'defects'> {
  const money = (figure: string): string => toAmount(figure, context.caller.company.baseCurrency);
  const { labourCost, partsCost, billedServices, billedOutside } = order;
  const [outsideCost, servicesCost] = [billedOutside ?? order.outsideCost, billedServices ?? '0'];
  const isCompleted = order.status === 'completed';
  return {
    ...order,
    aboardId: order.vesselAssetId,
    alarmId: order.raisedFor ? null : order.sourceId,
    overdue: isOverdue(order, context.today),
    awaitsSignOff: order.awaitsSignOff,
    awaitsDeferral: order.pendingDeferral !== undefined,
    awaitsStores: order.partsRevision > order.answeredRevision,
    completedOn: isCompleted ? order.completedOn : null,
    completedBy: isCompleted ? order.completedBy : null,
    parts: order.lines.map((line) => ({ ...line, cost: money(line.cost) })),
    labourCost: money(labourCost),
    outsideCost: money(outsideCost),
    outsideCostBilled: billedOutside !== null,
    partsCost: money(partsCost),
    servicesCost: money(servicesCost),
    cost: money(sum([labourCost, outsideCost, partsCost, servicesCost]).toFixed()),
    actions: actionsOn(order, context),
  };
}

/** While scheduled work stays open, more thresholds may pass. */
export async function showWorkOrder(context: Context, id: string): Promise<WorkOrder> {
  const order = await context.get(WorkOrderEntity, id);
  if (order.scheduleId && order.isUnfinished && !order.planAdvanced) {
    const schedule = await context.get(ScheduleEntity, order.scheduleId);
    order.missed = missedBy(schedule, { on: context.today, reading: schedule.meterLifetime });
  }
  const related = await select(context.db, WorkOrderEntity, 'record.id = :foundInId OR record.found_in_id = :id', {
    foundInId: order.foundInId,
    id,
  })
    .select(['record.id', 'record.number', 'record.title'])
    .orderBy('record.number')
    .getMany();
  return {
    ...toWorkOrder(order, context),
    foundIn: related.find((each) => each.id === order.foundInId) ?? null,
    defects: related.filter((each) => each.id !== order.foundInId),
  };
}

export function referenceTo(order: WorkOrderEntity): WorkOrderReference {
  const short = order.short ? order.lines.filter(({ shortQuantity }) => decimal(shortQuantity).greaterThan(0)) : [];
  return {
    ...order,
    aboardId: order.vesselAssetId,
    shortages: short.map(({ itemId, shortQuantity }) => ({ itemId, quantity: shortQuantity })),
  };
}

@Controller()
export class WorkOrderQueries {
  @Handles(workOrders.list)
  list(input: Input<typeof workOrders.list>, call: Call): Promise<Page<WorkOrderRow>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(WorkOrderEntity, 'wo').setParameter('today', call.today);
    withinReach(query, caller, 'wo');
    search(query, input.q, ['wo.number', 'wo.former_number', 'wo.title', codeAndNameAt('wo.asset_id', 'assets')]);
    const waitsOnCaller = holds(caller, 'work-order.approve') ? WAITS_ON_OTHERS : 'false';
    filter(query, {
      'wo.asset_id = :value': input.assetId,
      [isWithin('wo.asset_id')]: input.withinId,
      'wo.schedule_id = :value': input.scheduleId,
      "wo.assignee ->> 'id' = :value": input.mine ? caller.id : input.assigneeId,
      'wo.division_id = :value': input.divisionId,
      'wo.status = :value': input.status,
      'wo.kind = :value': input.kind,
      'wo.priority = :value': input.priority,
      [`(${IS_UNFINISHED}) = :value`]: input.unfinished,
      [`${overdueAsOf(':today')} = :value`]: input.overdue,
      'wo.short = :value': input.short,
      [waitsOnCaller]: input.toApprove ? caller.id : undefined,
      'wo.planned_on >= :value': input.from,
      'wo.planned_on <= :value': input.to,
    });
    return paginate(call, query, input, {
      sorts: { plannedOn: 'wo.planned_on', number: 'wo.number', updatedAt: 'wo.updated_at', workedAt: WORKED_AT },
      toRow: (order) => toWorkOrder(order, call),
    });
  }

  @Handles(workOrders.get)
  get({ id }: Input<typeof workOrders.get>, call: Call): Promise<WorkOrder> {
    return showWorkOrder(call, id);
  }

  @Handles(workOrders.lookUp)
  async lookUp({ id }: Input<typeof workOrders.lookUp>, call: Call): Promise<WorkOrderReference> {
    return referenceTo(await call.get(WorkOrderEntity, id));
  }
}
