import { type BillRow, type BillStatus, pages, type VendorBill } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { conflict, type Context, forbidden, Lifecycle } from '@fairlead/service-kit';
import { followUpsOf, isOpen, standingOf } from '../accounts/show-document';
import type { BillEntity } from './bill.entity';

export const PAYABLE: BillStatus[] = ['open', 'partly-paid'];
const needs = 'vendor-bill.write';

type Verb =
  'rematch' | 'release' | 'approve' | 'reject' | 'void' | 'credit' | 'pay' | 'write-off' | 'allocate' | 'refund';

const lifecycle = new Lifecycle<BillStatus, Verb>({
  rematch: { from: ['held'], needs, done: 'matched again' },
  release: { from: ['held'], needs: 'vendor-bill.approve', done: 'released' },
  approve: { from: ['pending'], needs: 'vendor-bill.approve', done: 'approved' },
  reject: { from: ['pending'], needs: 'vendor-bill.approve', done: 'rejected' },
  void: { from: ['pending', 'held', 'open'], needs, done: 'voided' },
  credit: { from: ['held', ...PAYABLE, 'paid', 'written-off'], needs, done: 'credited' },
  pay: { from: PAYABLE, needs: 'payment.write', done: 'paid' },
  'write-off': { from: ['held', ...PAYABLE], needs: 'payment.write', done: 'written off' },
  allocate: { from: ['open'], needs: 'payment.write', done: 'allocated' },
  refund: { from: ['open'], needs: 'payment.write', done: 'refunded' },
});

const OF_CREDIT_NOTES: Verb[] = ['allocate', 'refund'];
const TAKE_A_SECOND_PERSON: Verb[] = ['approve', 'reject', 'release'];

export function assertCan(verb: Verb, bill: BillEntity, { caller }: Context): void {
  if (bill.isDebt === OF_CREDIT_NOTES.includes(verb)) {
    throw conflict(
      'wrong-state',
      `${bill.number} is ${bill.isDebt ? 'not ' : ''}a credit note, so that can't be done with it.`,
    );
  }
  lifecycle.assertCan(verb, bill);
  if (TAKE_A_SECOND_PERSON.includes(verb) && bill.enteredBy.id === caller.id) {
    throw forbidden('own-bill', `You entered ${bill.number}, so someone else must ${verb} it.`);
  }
}

function isOffered(verb: Verb, bill: BillEntity, { caller }: Context): boolean {
  if (OF_CREDIT_NOTES.includes(verb)) return !bill.isDebt && isOpen(bill);
  if (TAKE_A_SECOND_PERSON.includes(verb)) return bill.enteredBy.id !== caller.id;
  return bill.isDebt && (verb !== 'void' || decimal(bill.balance).equals(bill.total));
}

export function showBillRow(context: Context, bill: BillEntity): BillRow {
  return {
    ...bill,
    ...standingOf(bill, context.today, pages.vendorBill),
    kind: bill.isDebt ? 'bill' : 'credit-note',
    vendorId: bill.partyId,
    vendorName: bill.partyName,
    actions: lifecycle.actionsFor(bill, context.caller).filter((verb) => isOffered(verb, bill, context)),
  };
}

export async function showBill(context: Context, bill: BillEntity): Promise<VendorBill> {
  return { ...bill, ...showBillRow(context, bill), ...(await followUpsOf(context, bill)) };
}
