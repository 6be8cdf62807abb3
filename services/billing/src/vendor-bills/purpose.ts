import {
  assets,
  type BillDraft,
  MAX_ORDERS_ON_A_BILL,
  type OrderStatus,
  type PurchaseOrder,
  purchaseOrders,
  workOrders,
} from '@fairlead/contracts';
import { assertOwn, type Call, knownOnceFound, lookUpProjectToCharge, refused } from '@fairlead/service-kit';
import { lookUpAsset, lookUpJob } from '../books/look-ups';
import { ownerFor } from '../books/reach';
import type { BillEntity } from './bill.entity';

const BILLABLE: OrderStatus[] = ['approved', 'partly-received', 'received', 'closed'];

function assertBillable(order: PurchaseOrder, draft: BillDraft, currency: string): void {
  const [{ number }, field] = [order, 'purchaseOrderId'];
  if (order.vendorId !== draft.vendorId) throw refused('other-vendor', `${number} went to ${order.vendorName}.`, field);
  if (!BILLABLE.includes(order.status) && !order.amending) {
    throw refused('order-not-approved', `${number} is ${order.status}. Only an approved order can be billed.`, field);
  }
  if (order.currency !== currency) throw refused('other-currency', `${number} is in ${order.currency}.`, 'currency');
  if (draft.jobId) throw refused('job-with-order', `${number} says what it is for. Leave the job empty.`, 'jobId');
  if (draft.projectId && draft.projectId !== order.projectId) {
    throw refused('project-with-order', `${number} says what it is for. Leave the project empty.`, 'projectId');
  }
  if (draft.workOrderId && order.workOrderId && draft.workOrderId !== order.workOrderId) {
    throw refused('other-work-order', `${number} is for ${order.workOrderNumber ?? ''}.`, 'workOrderId');
  }
}

/** The order that the bill names, or else all those that its lines are of. */
export async function lookUpOrders(draft: BillDraft, call: Call): Promise<PurchaseOrder[]> {
  const lineIds = draft.purchaseOrderId ? [] : draft.lines.flatMap(({ orderLineId }) => orderLineId ?? []);
  const ofLines = lineIds.length > 0 ? await call.ask(purchaseOrders.havingLines, { lineIds }) : [];
  const named = draft.lines.flatMap(({ purchaseOrderId }) => purchaseOrderId ?? []);
  const ids = new Set(draft.purchaseOrderId ? [draft.purchaseOrderId] : [...ofLines, ...named]);
  if (ids.size > MAX_ORDERS_ON_A_BILL) {
    throw refused(
      'too-many-orders',
      `A bill is for ${MAX_ORDERS_ON_A_BILL} orders at most. Enter it in parts.`,
      'lines',
    );
  }

  const orders = await Promise.all(
    [...ids].map((id) => knownOnceFound(call.ask(purchaseOrders.get, { id }), 'order', 'purchaseOrderId')),
  );
  for (const order of orders) assertBillable(order, draft, draft.currency ?? orders[0]?.currency ?? '');
  return orders;
}

async function lookUpWork({ workOrderId: id, assetId }: BillDraft, call: Call): Promise<Partial<BillEntity>> {
  if (!id) return {};
  const work = await knownOnceFound(call.ask(workOrders.lookUp, { id }), 'work order', 'workOrderId');
  if (assetId && assetId !== work.assetId) {
    throw refused('other-asset', `${work.number} is on ${work.assetName}. Leave the asset empty.`, 'assetId');
  }
  return { workOrderId: id, workOrderNumber: work.number, assetId: work.assetId, assetName: work.assetName };
}

/** The bill as a whole has what its orders share. Each line is booked to its own order's division and asset. */
async function ofOrders(draft: BillDraft, orders: readonly PurchaseOrder[], call: Call): Promise<Partial<BillEntity>> {
  const shared = (field: 'divisionId' | 'divisionName' | 'aboardId' | 'assetId' | 'assetName'): string | null =>
    orders.every((order) => order[field] === orders[0]?.[field]) ? (orders[0]?.[field] ?? null) : null;
  const owner = { divisionId: shared('divisionId'), vesselAssetId: shared('aboardId') };
  assertOwn(call.caller, owner, 'lines');
  return {
    ...owner,
    divisionName: shared('divisionName'),
    assetId: shared('assetId'),
    assetName: shared('assetId') && shared('assetName'),
    ...(await lookUpWork(draft, call)),
    orders: orders.map(
      ({ id, number, divisionId, aboardId: vesselAssetId, assetId, assetName, workOrderId, jobId }) => ({
        id,
        number,
        divisionId,
        vesselAssetId,
        assetId,
        assetName,
        workOrderId,
        jobId,
      }),
    ),
  };
}

/** What a bill is for. With no order, work order, asset or job, it is an overhead. */
export async function lookUpPurpose(
  draft: BillDraft,
  orders: readonly PurchaseOrder[],
  call: Call,
): Promise<Partial<BillEntity>> {
  if (orders.length > 0) return ofOrders(draft, orders, call);
  const [job, work] = await Promise.all([lookUpJob(call, draft.jobId), lookUpWork(draft, call)]);
  const project = draft.projectId ? await lookUpProjectToCharge(draft.projectId, call) : undefined;
  const named = await lookUpAsset(call, work.assetId ?? draft.assetId ?? project?.assetId);
  const [asset] =
    named || job?.vesselAssetIds.length !== 1 ? [named] : await call.ask(assets.lookUp, { ids: job.vesselAssetIds });
  return {
    ...work,
    ...(await ownerFor(call, {
      divisionId: draft.divisionId ?? job?.divisionId ?? asset?.divisionId,
      vesselAssetId: asset?.vesselAssetId,
    })),
    jobId: job?.id,
    jobNumber: job?.number,
    projectId: project?.id,
    projectNumber: project?.number,
    followsJob: Boolean(job) && !named,
    assetId: asset?.id,
    assetName: asset?.name,
  };
}
