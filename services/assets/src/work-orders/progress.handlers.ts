import { type Input, type WorkOrder, workOrders } from '@fairlead/contracts';
import { assign, conflict, forbidden, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { callerOf } from '../register/people';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { settingsOf } from '../settings/settings.entity';
import { assertCancellable, cancel } from './closing';
import { lockOrderTo } from './locking';
import { reviseParts } from './planned-parts';
import { assertRiskAssessed } from './precautions';
import { askSecondPerson } from './replanning';
import { showWorkOrder } from './work-orders.queries';

@Controller()
export class ProgressHandlers {
  @Handles(workOrders.start, assertRiskAssessed)
  async start(input: Input<typeof workOrders.start>, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('start', work, input);
    assign(order, { status: 'in-progress', reason: null });
    order.startedAt ??= work.now;
    order.assignee ??= callerOf(work);
    return showWorkOrder(work, (await work.save(order, 'started')).id);
  }

  @Handles(workOrders.hold)
  async hold(input: Input<typeof workOrders.hold>, work: UnitOfWork): Promise<WorkOrder> {
    const order = assign(await lockOrderTo('hold', work, input), { status: 'on-hold', reason: input.reason });
    return showWorkOrder(work, (await work.save(order, 'put-on-hold')).id);
  }

  @Handles(workOrders.cancel)
  async cancel(input: Input<typeof workOrders.cancel>, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('cancel', work, input);
    if (order.isGuarded) {
      assertCancellable(order);
      askSecondPerson(work, order, { cancels: true }, input.reason);
      await work.save(order, 'asked-to-cancel');
    } else {
      await cancel(work, order, input.reason);
    }
    return showWorkOrder(work, order.id);
  }

  @Handles(workOrders.reopen)
  async reopen(input: Input<typeof workOrders.reopen>, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('reopen', work, input);
    const ids = [order.scheduleId ?? [], order.absorbed.map(({ id }) => id)].flat();
    for (const schedule of await work.lockByIds(ScheduleEntity, ids)) {
      if (schedule.workOrderId === null) {
        await work.save(assign(schedule, { workOrderId: order.id }));
      } else if (schedule.id === order.scheduleId) {
        throw conflict('already-raised', `${schedule.title} has a newer open work order. Finish that one first.`);
      }
    }

    assign(order, { status: 'in-progress', reason: input.reason ?? null, signedOffBy: null, outcome: null });
    // A deferral was for the fault as it stood before the repair.
    order.stopDeferred = false;
    if (order.kind === 'corrective') order.dueOn ??= (await settingsOf(work)).defectDueOn(order.priority, work.today);
    for (const line of order.lines) line.quantity = line.issuedQuantity;
    reviseParts(order);
    return showWorkOrder(work, (await work.save(order, 'reopened')).id);
  }

  @Handles(workOrders.signOff)
  async signOff(input: Input<typeof workOrders.signOff>, work: UnitOfWork): Promise<WorkOrder> {
    const order = await lockOrderTo('sign-off', work, input);
    if (!order.awaitsSignOff) throw conflict('wrong-state', `${order.number} is not waiting for a sign-off.`);
    if (order.completedBy?.id === work.caller.id) {
      throw forbidden('own-work', `You completed ${order.number}, so someone else must sign it off.`);
    }
    order.signedOffBy = callerOf(work);
    return showWorkOrder(work, (await work.save(order, 'signed-off')).id);
  }
}
