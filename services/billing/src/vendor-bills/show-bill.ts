import { type BillRow, mismatchInWords, pages, type VendorBill } from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';
import { followUpsOf, standingOf } from '../accounts/show-document';
import { showMatches } from '../bill-matches/show-matches';
import type { BillEntity } from './bill.entity';
import { actionsOn } from './bill.lifecycle';

export function showBillRow({ caller, today }: Context, bill: BillEntity): BillRow {
  const [only] = bill.orders.length === 1 ? bill.orders : [];
  return {
    ...bill,
    ...standingOf(bill, today, pages.vendorBill),
    kind: bill.isDebt ? 'bill' : 'credit-note',
    vendorId: bill.partyId,
    vendorName: bill.partyName,
    purchaseOrderId: only?.id ?? null,
    orderNumber: bill.orders.map(({ number }) => number).join(', ') || null,
    actions: actionsOn(bill, caller),
  };
}

export async function showBill(context: Context, bill: BillEntity): Promise<VendorBill> {
  const mismatches = bill.mismatches.map(mismatchInWords);
  const stands = bill.isDebt && bill.openSince !== null;
  const matchedTo = stands ? await showMatches(context, [bill.costId, ...bill.orders.map(({ id }) => id)]) : [];
  return { ...bill, ...showBillRow(context, bill), mismatches, matchedTo, ...(await followUpsOf(context, bill)) };
}
