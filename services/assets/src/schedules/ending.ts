import { decimal } from '@fairlead/money';
import { assign, FOR_EVER, type UnitOfWork } from '@fairlead/service-kit';
import { cancelWorkOrder } from '../work-orders/closing';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import type { ScheduleEntity } from './schedule.entity';

/** The open work order that a schedule raised itself. */
export async function ownOrderOf(work: UnitOfWork, schedule: ScheduleEntity): Promise<WorkOrderEntity | undefined> {
  if (schedule.workOrderId === null) return undefined;
  const order = await work.lock(WorkOrderEntity, { id: schedule.workOrderId });
  return order.scheduleId === schedule.id ? order : undefined;
}

/**
 * Work that has begun, or that takes a second person to cancel, stays. The other schedules that a cancelled order
 * absorbed are set free.
 */
export async function endSchedules(work: UnitOfWork, schedules: ScheduleEntity[], reason: string): Promise<void> {
  for (const schedule of schedules) await work.save(assign(schedule, { active: false }), 'ended');
  for (const schedule of schedules) {
    const order = await ownOrderOf(work, schedule);
    if (order?.isUntouched && !order.isGuarded) await cancelWorkOrder(work, order, reason);
  }
}

function isPutOff({ dueOn, dueReading, meterId }: WorkOrderEntity, plan: ScheduleEntity): boolean {
  const isLaterDate = dueOn !== null && (plan.nextDueOn ?? FOR_EVER) > dueOn;
  const isLaterReading =
    dueReading !== null && (plan.meterId !== meterId || decimal(plan.nextDueReading ?? '0').greaterThan(dueReading));
  return isLaterDate || isLaterReading;
}

/**
 * After the plan was edited, its open work falls due with it, unless that is for a second person to say. Gives the work
 * that stays due for that reason.
 */
export async function followPlan(work: UnitOfWork, schedule: ScheduleEntity): Promise<WorkOrderEntity | undefined> {
  const order = await ownOrderOf(work, schedule);
  if (!order || order.isDeferred || order.planAdvanced) return undefined;
  if (order.isGuarded && isPutOff(order, schedule)) return order;
  const { nextDueOn: dueOn, nextDueReading: dueReading, meterId } = schedule;
  await work.save(assign(order, { dueOn, dueReading, meterId }), 'replanned');
  return undefined;
}
