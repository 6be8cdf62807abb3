import type { OrderStatus } from '@fairlead/contracts';
import { Lifecycle } from '@fairlead/service-kit';

const RECEIVABLE: OrderStatus[] = ['approved', 'partly-received'];
export const IN_FORCE: OrderStatus[] = [...RECEIVABLE, 'received'];

/** The orders on which goods are awaited, as SQL on the alias `po`. */
export const TO_RECEIVE = `po.status IN ('${RECEIVABLE.join("', '")}') OR po.amending`;

const needs = 'purchase-order.write';

export const orderLifecycle = new Lifecycle({
  edit: { from: ['draft', 'rejected'], needs, done: 'edited' },
  submit: { from: ['draft', 'rejected'], needs, done: 'submitted' },
  withdraw: { from: ['pending'], needs, done: 'withdrawn' },
  approve: { from: ['pending'], needs: 'purchase-order.approve', done: 'approved' },
  reject: { from: ['pending'], needs: 'purchase-order.approve', done: 'rejected' },
  send: { from: IN_FORCE, needs, done: 'sent' },
  amend: { from: IN_FORCE, needs, done: 'amended' },
  receive: { from: RECEIVABLE, needs: 'goods-receipt.post', done: 'received' },
  cancel: { from: ['draft', 'pending', 'rejected', 'approved'], needs, done: 'cancelled' },
  close: { from: RECEIVABLE, needs, done: 'closed' },
});
