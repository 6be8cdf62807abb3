import { ordering, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import type { Call, Context, UnitOfWork } from '@fairlead/service-kit';
import { leftOf } from '../accounts/crediting';
import { readSettings } from '../settings/billing-settings.entity';
import { BillEntity, BillLineEntity } from './bill.entity';
import { type BilledLine, mismatchesOf } from './three-way-match';

export type ReceivedOrder = PurchaseOrder & { kept: Record<string, string> };

export async function askForOrder(call: Call, id: string): Promise<ReceivedOrder> {
  const [order, { kept }] = await Promise.all([call.ask(purchaseOrders.get, { id }), call.ask(ordering.kept, { id })]);
  return { ...order, kept };
}

/** The lines of an order's bills that are not void, each less what was credited. */
export async function billedOn({ db }: Context, orderId: string): Promise<(BilledLine & { documentId: string })[]> {
  const lines = await db
    .createQueryBuilder(BillLineEntity, 'line')
    .innerJoin(BillEntity, 'bill', 'bill.id = line.document_id')
    .where("bill.purchase_order_id = :orderId AND bill.status <> 'void'", { orderId })
    .getMany();
  return lines.filter(({ creditedLineId }) => !creditedLineId).map((line) => ({ ...line, ...leftOf(line, lines) }));
}

/** Two bills for the same goods take turns, so the second sees the first. */
export async function match(work: UnitOfWork, bill: BillEntity, order: ReceivedOrder): Promise<void> {
  await work.lockName(`order ${order.id}`);
  const billed = await billedOn(work, order.id);
  const own = bill.version === 0 ? bill.lines : billed.filter(({ documentId }) => documentId === bill.id);
  const others = billed.filter(({ documentId }) => documentId !== bill.id);
  bill.mismatches = mismatchesOf(own, others, order, (await readSettings(work)).priceTolerance);
}
