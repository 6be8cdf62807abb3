import { decimal } from '@fairlead/money';
import type { Point } from '../schedules/plan';
import type { WorkOrderEntity } from './work-order.entity';
import { IS_UNFINISHED } from './work-order.lifecycle';

/** Work is in time through its due date, and up to its due reading. */
export function isPastDue({ dueOn, dueReading }: WorkOrderEntity, { on, reading }: Point): boolean {
  return (dueOn !== null && on > dueOn) || (dueReading !== null && decimal(reading ?? '0').greaterThan(dueReading));
}

export function isOverdue(order: WorkOrderEntity, today: string): boolean {
  return order.isUnfinished && isPastDue(order, { on: today, reading: order.meterLifetime });
}

/** The same rule as SQL, on the alias `wo`. */
export function overdueAsOf(today: string): string {
  return `(${IS_UNFINISHED} AND coalesce(
    wo.due_on < ${today} OR wo.due_reading < (SELECT lifetime FROM meters WHERE id = wo.meter_id), false))`;
}
