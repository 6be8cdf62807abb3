import { type Input, type OrderRevision, type Output, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import { assign, type Call, Handles, Intent, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import { assertNothingUnderWay, lockUnamended, recordIntent, refusalAsOvertaken } from '../purchase-orders/intents';
import { finishOrderIntent, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { orderLifecycle } from '../purchase-orders/purchase-order.lifecycle';
import { showOrder } from '../purchase-orders/show-order';
import { propose, whatHasArrived } from './proposal';
import { RevisionEntity } from './revision.entity';
import { latestRevision } from './revisions';

type Request = Input<typeof purchaseOrders.amend>;
type Asked = { id: string; revision: RevisionEntity };
type Revisions = typeof purchaseOrders.revisions;

const MAX_REVISIONS_SHOWN = 50;

@Controller()
export class AmendmentHandlers {
  @Handles(purchaseOrders.amend, commitIntent)
  async amend(_request: Request, work: UnitOfWork, { id, revision }: Asked): Promise<PurchaseOrder> {
    const order = await work.get(PurchaseOrderEntity, id);
    // A revision that inventory has refused is gone.
    if (await select(work.db, RevisionEntity, { id: revision.id }).getExists()) return showOrder(order, work.caller);
    throw whatHasArrived(order, revision) ?? refusalAsOvertaken(order);
  }

  @Handles(purchaseOrders.revisions)
  async revisions({ id }: Input<Revisions>, call: Call): Promise<Output<Revisions>> {
    await call.get(PurchaseOrderEntity, id);
    const [items, total] = await select(call.db, RevisionEntity, { orderId: id, status: Not('asked') })
      .orderBy('record.revision', 'DESC')
      .limit(MAX_REVISIONS_SHOWN)
      .getManyAndCount();
    return { items: items as OrderRevision[], total };
  }
}

/** Commits the intent, unless this is a retry, which joins the first try although that has moved the version on. */
async function commitIntent(request: Request, call: Call): Promise<Intent<Asked>> {
  const order = await call.get(PurchaseOrderEntity, request.id);
  const intentOf = (revision: RevisionEntity): Intent<Asked> =>
    new Intent(finishOrderIntent, { id: order.id, revision });
  const requestDigest = call.keys.digest('amendment', JSON.stringify([call.caller.id, request]));
  const latest = await latestRevision(call, order);
  if (latest?.requestDigest === requestDigest && !['rejected', 'withdrawn'].includes(latest.status))
    return intentOf(latest);

  assertNothingUnderWay(order);
  orderLifecycle.assertCan('amend', order);

  const revision = await propose(request, order, (latest?.revision ?? 0) + 1, call);

  return call.commit(['PurchaseOrder'], async (work) => {
    const { intent } = await recordIntent(work, await lockUnamended(work, order, request.version), 'amend');
    await writeRows(work.db, [assign(revision, { intent, requestDigest })]);
    return intentOf(revision);
  });
}
