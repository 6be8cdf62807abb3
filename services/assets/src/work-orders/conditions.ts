import { UNFINISHED } from '@fairlead/rules';

/** Conditions on a work order as SQL, on the alias `wo`. */
export const IS_UNFINISHED = `wo.status IN ('${UNFINISHED.join("', '")}')`;

export const IS_URGENT_DEFECT = "wo.kind = 'corrective' AND wo.priority = 'urgent'";
export const AWAITS_SIGN_OFF = "wo.status = 'completed' AND wo.needs_sign_off AND wo.signed_off_by IS NULL";

/** The rule `isOverdue` as SQL. */
export function overdueAsOf(today: string): string {
  return `(${IS_UNFINISHED} AND coalesce(
    wo.due_on < ${today} OR wo.due_reading < (SELECT lifetime FROM meters WHERE id = wo.meter_id), false))`;
}
