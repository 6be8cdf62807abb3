import { type Input, type OrderRevision, type Output, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import { assign, type Call, Handles, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import {
  assertNothingUnderWay,
  type Intent,
  intend,
  inventoryAgrees,
  lockUnamended,
  overtaken,
  settle,
} from '../purchase-orders/intents';
import { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { orderLifecycle } from '../purchase-orders/purchase-order.lifecycle';
import { showOrder } from '../purchase-orders/show-order';
import { propose, whatHasArrived } from './proposal';
import { RevisionEntity } from './revision.entity';
import { latestRevision } from './revisions';

type Request = Input<typeof purchaseOrders.amend>;
type Revisions = typeof purchaseOrders.revisions;

const MAX_REVISIONS_SHOWN = 50;

@Controller()
export class AmendmentHandlers {
  @Handles(purchaseOrders.amend, intendAndAsk)
  async amend(_request: Request, work: UnitOfWork, agreed: Intent): Promise<PurchaseOrder> {
    return showOrder(await settle(work, agreed), work.caller);
  }

  @Handles(purchaseOrders.revisions)
  async revisions({ id }: Input<Revisions>, call: Call): Promise<Output<Revisions>> {
    await call.get(PurchaseOrderEntity, id);
    const items = await call.db.find(RevisionEntity, {
      where: { orderId: id, status: Not('asked') },
      order: { revision: 'DESC' },
      take: MAX_REVISIONS_SHOWN,
    });
    return { items: items as OrderRevision[] };
  }
}

async function intendAndAsk(request: Request, call: Call): Promise<Intent> {
  const order = await call.get(PurchaseOrderEntity, request.id);
  const revision = await revisionFor(request, order, call);
  const intent: Intent = { ...order, intent: revision.intent, underWay: 'amend' };
  if (revision.status !== 'asked' || (await inventoryAgrees(intent, call))) return intent;

  const why = whatHasArrived(await call.get(PurchaseOrderEntity, order.id), revision);
  throw why ?? overtaken(order);
}

/** Commits the intent, unless this is a retry, which joins the first try although that has moved the version on. */
async function revisionFor(request: Request, order: PurchaseOrderEntity, call: Call): Promise<RevisionEntity> {
  const requestDigest = call.keys.digest('amendment', JSON.stringify([call.caller.id, request]));
  const latest = await latestRevision(call, order);
  if (latest?.requestDigest === requestDigest && !['rejected', 'withdrawn'].includes(latest.status)) return latest;

  assertNothingUnderWay(order);
  orderLifecycle.assertCan('amend', order);

  const revision = await propose(request, order, (latest?.revision ?? 0) + 1, call);

  return call.commit(['PurchaseOrder'], async (work) => {
    const { intent } = await intend(work, await lockUnamended(work, order, request.version), 'amend');
    await writeRows(work.db, [assign(revision, { intent, requestDigest })]);
    return revision;
  });
}
