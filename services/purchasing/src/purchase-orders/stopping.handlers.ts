import { leaveQueue } from '@fairlead/approvals';
import { type Input, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import { type Call, conflict, Handles, Intent, type Problem, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertNothingUnderWay, DONE, recordIntent } from './intents';
import { finishOrderIntent, PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';
import { saveOrders } from './save-order';
import { showOrder } from './show-order';

type Stop = 'cancel' | 'close';
type Request = Input<typeof purchaseOrders.cancel>;

@Controller()
export class StoppingHandlers {
  @Handles(purchaseOrders.cancel, (request, call) => commitIntent('cancel', request, call))
  async cancel({ id }: Request, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.get(PurchaseOrderEntity, id);
    if (order.status !== 'cancelled') throw goodsHaveArrived(order);
    return showOrder(order, work.caller);
  }

  @Handles(purchaseOrders.close, (request, call) => commitIntent('close', request, call))
  async close({ id }: Request, work: UnitOfWork): Promise<PurchaseOrder> {
    return showOrder(await work.get(PurchaseOrderEntity, id), work.caller);
  }
}

function goodsHaveArrived({ number }: PurchaseOrderEntity): Problem {
  return refused('goods-arrived', `Goods have arrived on ${number}, so it can't be cancelled. Close it instead.`);
}

function commitIntent(stop: Stop, request: Request, call: Call): Promise<Intent> {
  return call.commit(['PurchaseOrder'], async (work) => {
    const { id } = await intendToStop(work, stop, request);
    return new Intent(finishOrderIntent, { id });
  });
}

async function intendToStop(
  work: UnitOfWork,
  stop: Stop,
  { id, version, reason }: Request,
): Promise<PurchaseOrderEntity> {
  const current = await work.lock(PurchaseOrderEntity, { id });
  // A retry joins the intent of the first try, which has moved the version on.
  if (current.underWay === stop) return current;
  assertNothingUnderWay(current);

  const order = await work.lock(PurchaseOrderEntity, { id, version });
  if (order.amending) {
    throw conflict('wrong-state', `An amendment of ${order.number} is waiting for approval. Withdraw that first.`);
  }
  if (stop === 'cancel' && (order.status === 'partly-received' || order.status === 'received')) {
    throw goodsHaveArrived(order);
  }
  orderLifecycle.assertCan(stop, order);

  order.reason = reason ?? null;
  if (orderLifecycle.allows('receive', order)) return recordIntent(work, order, stop);

  // Nothing can arrive on an order that was never approved, so inventory has no say.
  order.status = DONE[stop];
  leaveQueue(order);
  await saveOrders(work, [order], DONE[stop]);
  return order;
}
