import { routeToNextStep } from '@fairlead/approvals';
import { assign, type Context, select, type UnitOfWork } from '@fairlead/service-kit';
import { release, takeStock } from '../purchase-orders/order-progress';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { restoreTerms, RevisionEntity } from './revision.entity';

export function latestRevision({ db }: Context, { id }: PurchaseOrderEntity): Promise<RevisionEntity | null> {
  return select(db, RevisionEntity, { orderId: id }).orderBy('record.revision', 'DESC').limit(1).getOne();
}

export function askedRevision({ db }: Context, { id }: { id: string }): Promise<RevisionEntity | null> {
  return select(db, RevisionEntity, { orderId: id, status: 'asked' }).limit(1).getOne();
}

export async function forgetAskedRevision({ db }: UnitOfWork, { id }: PurchaseOrderEntity): Promise<void> {
  await db.delete(RevisionEntity, { orderId: id, status: 'asked' });
}

/** Once inventory has agreed, the order takes its new terms, and waits for approval if they need it. */
export async function applyAmendment({ db }: UnitOfWork, order: PurchaseOrderEntity): Promise<void> {
  const revision = await select(db, RevisionEntity, { orderId: order.id, status: 'asked' }).limit(1).getOneOrFail();
  restoreTerms(order, revision.after);
  if (revision.changes.some(({ needsApproval }) => needsApproval)) {
    order.requesterIds = [...new Set([...order.requesterIds, revision.amendedBy.id])];
    routeToNextStep(order);
  }

  if (order.isWaiting) {
    assign(order, { status: 'pending', amending: true, heldLineIds: revision.heldLineIds });
    takeStock(order);
  } else {
    release(order);
  }
  await db.update(RevisionEntity, revision.id, { status: order.isWaiting ? 'pending' : 'agreed' });
}

export async function markAgreed({ db }: UnitOfWork, { id }: PurchaseOrderEntity): Promise<void> {
  await db.update(RevisionEntity, { orderId: id, status: 'pending' }, { status: 'agreed' });
}

/** Goes back to the approved terms. Inventory has no say, since nothing can have arrived on a line that was held. */
export async function dropAmendment(
  { db }: UnitOfWork,
  order: PurchaseOrderEntity,
  outcome: Pick<RevisionEntity, 'status' | 'objection'>,
): Promise<void> {
  const revision = await select(db, RevisionEntity, { orderId: order.id, status: 'pending' }).limit(1).getOneOrFail();
  restoreTerms(order, revision.before);
  release(order);
  await db.update(RevisionEntity, revision.id, outcome);
}
