import { type Deferral, type Input, type WorkOrder, workOrders } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { assign, conflict, forbidden, Handles, personOf, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { cancel } from './closing';
import { askSecondPerson } from './replanning';
import { lockOrderTo } from './locking';
import type { WorkOrderEntity } from './work-order.entity';
import { showWorkOrder } from './work-orders.queries';

type Request = Input<typeof workOrders.defer>;

function assertLater({ number, dueOn, dueReading }: WorkOrderEntity, { toDate, toReading }: Request): void {
  if (!toDate && !toReading) throw refused('no-new-due', 'Give the new due date, the new reading, or both.', 'toDate');
  if (toDate && toDate <= (dueOn ?? toDate)) {
    const detail = dueOn ? `Give a date after ${dueOn}.` : `${number} is not due by date.`;
    throw refused('not-later', detail, 'toDate');
  }
  if (toReading && decimal(toReading).lte(dueReading ?? toReading)) {
    const detail = dueReading ? `Give a reading above ${dueReading}.` : `${number} is not due by meter.`;
    throw refused('not-later', detail, 'toReading');
  }
}

function decide(
  { caller }: UnitOfWork,
  order: WorkOrderEntity,
  status: Deferral['status'],
  comment: string | null = null,
): Deferral {
  const deferral = order.pendingDeferral;
  if (!deferral) throw conflict('wrong-state', `No deferral of ${order.number} is waiting.`);
  if (deferral.askedBy.id === caller.id) {
    throw forbidden('own-request', 'You asked for this, so someone else must decide it.');
  }
  return assign(deferral, { status, comment, decidedBy: personOf(caller) });
}

/** A deferral moves this one work order. A fixed plan keeps its grid. */
@Controller()
export class DeferralHandlers {
  @Handles(workOrders.defer)
  async defer(request: Request, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('defer', work, request);
    assertLater(order, request);
    const { toDate, toReading, reason } = request;
    askSecondPerson(work, order, { toDate, toReading: toReading && plain(toReading) }, reason);
    return showWorkOrder(work, (await work.save(order, 'asked-to-defer')).id);
  }

  @Handles(workOrders.approveDeferral)
  async approve(input: Input<typeof workOrders.approveDeferral>, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('approve-deferral', work, input);
    const { toDate, toReading, toPriority, cancels, reason } = decide(work, order, 'approved', input.comment);
    if (cancels) {
      await cancel(work, order, reason);
      return showWorkOrder(work, order.id);
    }
    if (toPriority) order.priority = toPriority;
    if (toDate) assign(order, { dueOn: toDate, plannedOn: toDate, stopDeferred: true });
    if (toReading) order.dueReading = toReading;
    return showWorkOrder(work, (await work.save(order, 'deferred', 'override')).id);
  }

  @Handles(workOrders.rejectDeferral)
  async reject(input: Input<typeof workOrders.rejectDeferral>, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('reject-deferral', work, input);
    decide(work, order, 'rejected', input.reason);
    return showWorkOrder(work, (await work.save(order, 'refused-a-deferral')).id);
  }
}
