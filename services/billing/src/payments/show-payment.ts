import { type Caller, type Payment, type PaymentRow } from '@fairlead/contracts';
import { sum, toAmount } from '@fairlead/money';
import { type Context, Lifecycle } from '@fairlead/service-kit';
import { settlementsOf, showSettlement } from '../accounts/settlement.entity';
import type { PaymentEntity } from './payment.entity';

const needs = 'payment.write';

export const paymentLifecycle = new Lifecycle<Payment['status'], 'allocate' | 'refund' | 'reverse'>({
  allocate: { from: ['posted'], needs, done: 'allocated' },
  refund: { from: ['posted'], needs, done: 'refunded' },
  reverse: { from: ['posted'], needs, done: 'reversed' },
});

export function showPaymentRow(payment: PaymentEntity, caller: Caller): PaymentRow {
  const { side, partyId, direction, total, balance } = payment;
  return {
    ...payment,
    direction,
    customerId: side === 'receivables' ? partyId : null,
    vendorId: side === 'payables' ? partyId : null,
    amount: total,
    unapplied: balance,
    actions: paymentLifecycle.actionsFor(payment, caller).filter((verb) => verb === 'reverse' || payment.isOpen),
  };
}

export async function showPayment(context: Context, payment: PaymentEntity): Promise<Payment> {
  const { caller } = context;
  const settlements = await settlementsOf(context, payment);
  const differences = settlements.filter(({ reversedOn }) => !reversedOn).map((each) => each.exchangeDifference);
  return {
    ...payment,
    ...showPaymentRow(payment, caller),
    exchangeDifference: toAmount(sum(differences), caller.company.baseCurrency),
    settlements: settlements.map((settlement) => showSettlement(settlement, payment, caller)),
  };
}
