import type { BillStatus, Caller } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { type Context, forbidden, Lifecycle } from '@fairlead/service-kit';
import { assertSuitsItsKind, isOfCreditNotes } from '../accounts/verbs';
import type { BillEntity } from './bill.entity';

export const PAYABLE: BillStatus[] = ['open', 'partly-paid'];
const needs = 'vendor-bill.write';

type Verb =
  | 'rematch'
  | 'release'
  | 'approve'
  | 'reject'
  | 'void'
  | 'credit'
  | 'pay'
  | 'write-off'
  | 'allocate'
  | 'refund'
  | 'spread';

const lifecycle = new Lifecycle<BillStatus, Verb>({
  rematch: { from: ['held'], needs, done: 'matched again' },
  release: { from: ['held'], needs: 'vendor-bill.approve', done: 'released' },
  approve: { from: ['pending'], needs: 'vendor-bill.approve', done: 'approved' },
  reject: { from: ['pending'], needs: 'vendor-bill.approve', done: 'rejected' },
  void: { from: ['pending', 'held', 'open'], needs, done: 'voided' },
  credit: { from: ['held', ...PAYABLE, 'paid', 'written-off'], needs, done: 'credited' },
  spread: { from: ['pending', 'held', ...PAYABLE, 'paid', 'written-off'], needs, done: 'spread' },
  pay: { from: PAYABLE, needs: 'payment.write', done: 'paid' },
  'write-off': { from: ['held', ...PAYABLE], needs: 'payment.write', done: 'written off' },
  allocate: { from: ['open'], needs: 'payment.write', done: 'allocated' },
  refund: { from: ['open'], needs: 'payment.write', done: 'refunded' },
});

const TAKE_A_SECOND_PERSON: Verb[] = ['approve', 'reject', 'release'];

export function assertCan(verb: Verb, bill: BillEntity, { caller }: Context): void {
  assertSuitsItsKind(verb, bill);
  lifecycle.assertCan(verb, bill);
  if (TAKE_A_SECOND_PERSON.includes(verb) && bill.enteredBy.id === caller.id) {
    throw forbidden('own-bill', `You entered ${bill.number}, so someone else must ${verb} it.`);
  }
}

function isOffered(verb: Verb, bill: BillEntity, caller: Caller): boolean {
  if (isOfCreditNotes(verb)) return !bill.isDebt && bill.isOpen;
  if (TAKE_A_SECOND_PERSON.includes(verb)) return bill.enteredBy.id !== caller.id;
  return bill.isDebt && (verb !== 'void' || decimal(bill.balance).equals(bill.total));
}

export function actionsOn(bill: BillEntity, caller: Caller): Verb[] {
  return lifecycle.actionsFor(bill, caller).filter((verb) => isOffered(verb, bill, caller));
}
