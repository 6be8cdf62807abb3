import type { Person } from '@fairlead/contracts';
import { advance, countedFrom, isDue, isPastDue, missedBy, skip } from '@fairlead/rules';
import { assign, conflict, dateAt, refused, type UnitOfWork } from '@fairlead/service-kit';
import { companyOf } from '../company/copied-company.entity';
import { lifetimeAt } from '../meters/meter-log';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { reviseParts } from './planned-parts';
import type { WorkOrderEntity } from './work-order.entity';

/** The schedules whose open work order this is. */
export function schedulesOn(work: UnitOfWork, { id }: WorkOrderEntity): Promise<ScheduleEntity[]> {
  return work.lockAll(ScheduleEntity, { workOrderId: id });
}

export async function cancelWorkOrder(work: UnitOfWork, order: WorkOrderEntity, reason: string): Promise<void> {
  const schedules = await schedulesOn(work, order);
  await work.saveAll(schedules.map((schedule) => assign(schedule, { workOrderId: null })));

  assign(order, { status: 'cancelled', reason, short: false });
  reviseParts(order);
  await work.save(
    order,
    'cancelled',
    order.outcome === 'skipped' || order.deferrals.at(-1)?.cancels ? 'override' : undefined,
  );
}

export function assertCancellable(order: WorkOrderEntity): void {
  if (order.planAdvanced) throw conflict('wrong-state', `${order.number} was completed once. Complete it again.`);
  if (order.hasIssuedParts) {
    throw refused('parts-issued', `Parts were issued to ${order.number}. Return them first, or complete it.`);
  }
}

/** Its schedule would raise it again at once, so cancelling due work skips that service, and counts against it. */
export async function cancel(work: UnitOfWork, order: WorkOrderEntity, reason: string): Promise<void> {
  assertCancellable(order);
  const own = (await schedulesOn(work, order)).find(({ id }) => id === order.scheduleId);
  const now = { on: work.today, reading: own?.meterLifetime ?? null };
  if (own?.active && isDue(own, now)) {
    await work.save(assign(own, skip(own, now)), 'skipped');
    order.outcome = 'skipped';
  }
  await cancelWorkOrder(work, order, reason);
}

/** Completes an order whose parts are settled, and moves its schedules on. */
export async function finish(work: UnitOfWork, order: WorkOrderEntity, at: string, by: Person): Promise<void> {
  const on = dateAt(at, (await companyOf(work)).timeZone);
  const readingOf = async (meterId: string | null): Promise<string | null> => meterId && lifetimeAt(work, meterId, at);

  for (const schedule of await schedulesOn(work, order)) {
    const done = { on, reading: await readingOf(schedule.meterId) };
    const lastDone = { lastDoneOn: on, lastDoneReading: done.reading, lastWorkOrderId: order.id };
    if (!order.planAdvanced) {
      if (schedule.id === order.scheduleId) order.missed = missedBy(schedule, done);
      assign(schedule, { ...advance(schedule, done), ...lastDone });
    } else if (schedule.lastWorkOrderId === order.id) {
      // Completed again: the same service, though perhaps with its time put right.
      assign(schedule, { ...(schedule.mode === 'floating' && countedFrom(schedule, done)), ...lastDone });
    }
    await work.save(assign(schedule, { workOrderId: null }), 'done');
  }

  const reading = await readingOf(order.meterId);
  if (order.dueOn ?? order.dueReading) order.outcome = isPastDue(order, { on, reading }) ? 'late' : 'on-time';
  assign(order, {
    status: 'completed',
    reason: null,
    short: false,
    planAdvanced: true,
    completedAt: at,
    completedOn: on,
    completedReading: reading,
    completedBy: by,
  });
  await work.save(order, 'completed');
}
