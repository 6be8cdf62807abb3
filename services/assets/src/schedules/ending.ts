import { assign, type UnitOfWork } from '@fairlead/service-kit';
import { callOff } from '../work-orders/closing';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import type { ScheduleEntity } from './schedule.entity';

/** The open work order that a schedule raised itself. */
export async function ownOrderOf(work: UnitOfWork, schedule: ScheduleEntity): Promise<WorkOrderEntity | undefined> {
  if (schedule.workOrderId === null) return undefined;
  const order = await work.lock(WorkOrderEntity, { id: schedule.workOrderId });
  return order.scheduleId === schedule.id ? order : undefined;
}

/** Work that has begun is left to be finished. The other schedules that a cancelled order absorbed are set free. */
export async function endSchedules(work: UnitOfWork, schedules: ScheduleEntity[], reason: string): Promise<void> {
  for (const schedule of schedules) await work.save(assign(schedule, { active: false }), 'ended');
  for (const schedule of schedules) {
    const order = await ownOrderOf(work, schedule);
    if (order?.isUntouched) await callOff(work, order, reason);
  }
}

/** After the plan was edited, its open work falls due with it, unless an approved deferral says otherwise. */
export async function followPlan(work: UnitOfWork, schedule: ScheduleEntity): Promise<void> {
  const order = await ownOrderOf(work, schedule);
  if (!order || order.isDeferred || order.planAdvanced) return;
  const { nextDueOn: dueOn, nextDueReading: dueReading, meterId } = schedule;
  await work.save(assign(order, { dueOn, dueReading, meterId }), 'replanned');
}
