import { printedDay, type WorkOrder } from '@fairlead/contracts';
import { DateTime } from 'luxon';
import { dateAt, FOR_EVER } from '../calendar';
import { refused } from '../problem';
import { CLOCK_SKEW } from './dial';

type Raised = Pick<WorkOrder, 'number' | 'scheduleId' | 'plannedOn' | 'createdAt' | 'completedAt'>;

/** Work is not finished before it was raised. An order that was raised by hand for a day gone by was entered as past work. */
export function assertRaisedBy(order: Raised, at: string, timeZone: string): void {
  const raisedOn = dateAt(order.createdAt, timeZone);
  const isPastWork = (order.scheduleId === null && order.plannedOn < raisedOn) || at >= (order.completedAt ?? FOR_EVER);
  if (isPastWork || DateTime.fromISO(at).plus(CLOCK_SKEW) >= DateTime.fromISO(order.createdAt)) return;
  const detail = `That is before ${order.number} was raised, on ${printedDay(raisedOn)}.`;
  throw refused('before-raised', `${detail} Check the time, or enter it as past work.`, 'at');
}
