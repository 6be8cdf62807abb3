import type { Priority, WorkOrderRow } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { after } from '../calendar';
import type { Point } from './plan';
import { UNFINISHED } from './work-lifecycle';

type DuePoint = Pick<WorkOrderRow, 'dueOn' | 'dueReading'>;

/** Work is in time through its due date, and up to its due reading. */
export function isPastDue({ dueOn, dueReading }: DuePoint, { on, reading }: Point): boolean {
  return (dueOn !== null && on > dueOn) || (dueReading !== null && decimal(reading ?? '0').greaterThan(dueReading));
}

export function isOverdue(order: DuePoint & Pick<WorkOrderRow, 'status' | 'meterLifetime'>, today: string): boolean {
  return UNFINISHED.includes(order.status) && isPastDue(order, { on: today, reading: order.meterLifetime });
}

export function defectDueOn(settings: Record<`${Priority}Days`, number>, priority: Priority, foundOn: string): string {
  return after(foundOn, { days: settings[`${priority}Days`] });
}
