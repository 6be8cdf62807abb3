import { leaveQueue } from '@fairlead/approvals';
import { ordering, type Output } from '@fairlead/contracts';
import { type Call, conflict, type Problem, Runs, type UnitOfWork, withdrawMail } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { applyAmendment, askedRevision, forgetAskedRevision } from '../amendments/revisions';
import { applyProgress } from './order-progress';
import { finishOrderIntent, PurchaseOrderEntity } from './purchase-order.entity';
import { saveOrders } from './save-order';

// Goods may be arriving at this very moment, and only inventory knows. So an approved order is cancelled, closed or
// amended in three steps: commit the intent, ask inventory, and settle by its answer.

export const DONE = { cancel: 'cancelled', close: 'closed', amend: 'amended' } as const;

export type OrderIntent = Pick<PurchaseOrderEntity, 'id' | 'number' | 'divisionId' | 'intent' | 'underWay'>;

export function assertNothingUnderWay({ number, underWay }: OrderIntent): void {
  if (underWay) throw conflict('wrong-state', `${number} is being ${DONE[underWay]}.`);
}

export function refusalAsOvertaken({ number }: OrderIntent): Problem {
  return conflict('stale-version', `${number} has changed since you opened it. Check it again.`);
}

/** Locks an approved order whose terms must be as they were read. Goods may have arrived since, which changes none. */
export async function lockUnamended(
  work: UnitOfWork,
  read: OrderIntent,
  version?: number,
): Promise<PurchaseOrderEntity> {
  const order = await work.lock(PurchaseOrderEntity, { id: read.id, version });
  if (order.intent !== read.intent || order.underWay) throw refusalAsOvertaken(order);
  return order;
}

export async function recordIntent(
  work: UnitOfWork,
  order: PurchaseOrderEntity,
  deed: keyof typeof DONE,
): Promise<PurchaseOrderEntity> {
  order.underWay = deed;
  order.intent += 1;
  return work.save(order, `asked-to-${deed}`);
}

async function ask(order: OrderIntent, call: Call): Promise<Output<typeof ordering.amend>> {
  const { id, number, divisionId, intent, underWay } = order;
  const asked = { id, number, divisionId, intent };
  if (underWay !== 'amend') {
    return call.ask(ordering.stopReceiving, { order: asked, onlyIfNothingArrived: underWay === 'cancel' });
  }
  // With no revision left, another try has had the answer already, and inventory only repeats it.
  const revision = await askedRevision(call, order);
  return call.ask(ordering.amend, { order: asked, atMost: revision?.atMost ?? {} });
}

/** Whatever the answer, it brings the latest received quantities. A refusal also drops the intent. */
async function answerTo(asked: OrderIntent, call: Call): Promise<boolean> {
  const { agreed, progress } = await ask(asked, call);
  await call.commit(['PurchaseOrder'], async (work) => {
    const order = await work.lock(PurchaseOrderEntity, { id: asked.id });
    applyProgress(order, progress);
    if (!agreed && order.intent === asked.intent) {
      await forgetAskedRevision(work, order);
      Object.assign(order, { underWay: null, reason: null });
    }
    await saveOrders(work, [order]);
  });
  return agreed;
}

/** Does what inventory agreed to, unless another try has done it already. */
async function settle(work: UnitOfWork, { id, intent }: OrderIntent): Promise<void> {
  const order = await work.lock(PurchaseOrderEntity, { id });
  const { underWay } = order;
  if (underWay === null || order.intent !== intent) return;

  order.underWay = null;
  if (underWay === 'amend') {
    await applyAmendment(work, order);
  } else {
    order.status = DONE[underWay];
    leaveQueue(order);
  }
  await withdrawMail(work, order, DONE[underWay]);
  await saveOrders(work, [order], DONE[underWay]);
}

@Controller()
export class OrderIntentJobs {
  @Runs(finishOrderIntent)
  async finish(id: string, call: Call): Promise<void> {
    const order = await call.get(PurchaseOrderEntity, id);
    if (!order.underWay || !(await answerTo(order, call))) return;
    await call.commit(['PurchaseOrder'], (work) => settle(work, order));
  }
}
