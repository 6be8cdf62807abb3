import { type Input, ordering, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import {
  type Call,
  clock,
  conflict,
  Handles,
  isOutage,
  type Problem,
  refused,
  Scheduled,
  unavailable,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { applyProgress } from './order-progress';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';
import { showOrder } from './purchase-orders.queries';
import { leaveQueue } from './signing';

type Stop = 'cancel' | 'close';
type Request = Input<typeof purchaseOrders.cancel>;

const STOPPED = { cancel: 'cancelled', close: 'closed' } as const;

/**
 * Goods may be arriving at this very moment, and only inventory knows. So a released order is stopped in three
 * steps: commit the intent, ask inventory, and settle by its answer. A job finishes what an outage interrupts.
 */
@Controller()
export class StoppingHandlers {
  @Handles(purchaseOrders.cancel, (request, call) => intendAndAsk('cancel', request, call))
  async cancel({ id }: Request, work: UnitOfWork): Promise<PurchaseOrder> {
    return showOrder(await settleAgreed(work, id), work.caller);
  }

  @Handles(purchaseOrders.close, (request, call) => intendAndAsk('close', request, call))
  async close({ id }: Request, work: UnitOfWork): Promise<PurchaseOrder> {
    return showOrder(await settleAgreed(work, id), work.caller);
  }

  @Scheduled({ name: 'finish-stopping-orders', every: { seconds: 5 } })
  async finishInterrupted(call: Call): Promise<void> {
    const orders = await call.db
      .createQueryBuilder(PurchaseOrderEntity, 'po')
      .where('po.stopping IS NOT NULL AND po.updated_at < :before', {
        before: clock.now().minus({ seconds: 2 }).toISO(),
      })
      .limit(100)
      .getMany();
    for (const order of orders) {
      if (await inventoryAgrees(order, call))
        await call.commit(['PurchaseOrder'], (work) => settleAgreed(work, order.id));
    }
  }
}

function goodsHaveArrived({ number }: PurchaseOrderEntity): Problem {
  return refused('goods-arrived', `Goods have arrived on ${number}, so it can't be cancelled. Close it instead.`);
}

async function intendAndAsk(stop: Stop, request: Request, call: Call): Promise<void> {
  const order = await call.commit(['PurchaseOrder'], (work) => intend(work, stop, request));
  if (order.stopping === null) return;

  const agreed = await inventoryAgrees(order, call).catch((error: unknown) => {
    if (!isOutage(error)) throw error;
    const outlook = `The request to ${stop} ${order.number} is kept, and will be finished when it is back.`;
    throw unavailable('service-away', `The inventory service is not answering. ${outlook}`);
  });
  if (!agreed) throw goodsHaveArrived(order);
}

async function intend(work: UnitOfWork, stop: Stop, { id, version, reason }: Request): Promise<PurchaseOrderEntity> {
  const current = await work.lock(PurchaseOrderEntity, { id });
  // A retry joins the intent of the first try, which has moved the version on.
  if (current.stopping === stop) return current;
  if (current.stopping) throw conflict('wrong-state', `${current.number} is being ${STOPPED[current.stopping]}.`);

  const order = await work.lock(PurchaseOrderEntity, { id, version });
  if (stop === 'cancel' && (order.status === 'partly-received' || order.status === 'received')) {
    throw goodsHaveArrived(order);
  }
  orderLifecycle.assertCan(stop, order);

  order.reason = reason ?? null;
  if (!orderLifecycle.allows('receive', order)) {
    // Nothing can arrive on an order that was never released, so inventory has no say.
    leaveQueue(order, STOPPED[stop]);
    return work.save(order, STOPPED[stop]);
  }
  order.stopping = stop;
  order.intent += 1;
  return work.save(order, `asked-to-${stop}`);
}

/** Whatever the answer, it brings the latest received quantities. A refusal also drops the intent. */
async function inventoryAgrees(asked: PurchaseOrderEntity, call: Call): Promise<boolean> {
  const { id, number, divisionId, intent, stopping } = asked;
  const { agreed, progress } = await call.ask(ordering.stopReceiving, {
    order: { id, number, divisionId, intent },
    onlyIfNothingArrived: stopping === 'cancel',
  });
  await call.commit(['PurchaseOrder'], async (work) => {
    const order = await work.lock(PurchaseOrderEntity, { id });
    applyProgress(order, progress);
    if (!agreed && order.intent === intent) Object.assign(order, { stopping: null, reason: null });
    await work.save(order);
  });
  return agreed;
}

async function settleAgreed(work: UnitOfWork, id: string): Promise<PurchaseOrderEntity> {
  const order = await work.lock(PurchaseOrderEntity, { id });
  if (order.stopping === null) return order;

  const status = STOPPED[order.stopping];
  leaveQueue(order, status);
  order.stopping = null;
  return work.save(order, status);
}
