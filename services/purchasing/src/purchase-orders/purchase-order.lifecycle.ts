import type { OrderStatus } from '@fairlead/contracts';
import { Lifecycle } from '@fairlead/service-kit';

export type OrderVerb = 'edit' | 'submit' | 'withdraw' | 'approve' | 'reject' | 'receive' | 'cancel' | 'close';

export const RECEIVABLE: OrderStatus[] = ['approved', 'partly-received'];

export const orderLifecycle = new Lifecycle<OrderStatus, OrderVerb>({
  edit: { from: ['draft', 'rejected'], needs: 'purchase-order.write', done: 'edited' },
  submit: { from: ['draft', 'rejected'], needs: 'purchase-order.write', done: 'submitted' },
  withdraw: { from: ['pending'], needs: 'purchase-order.write', done: 'withdrawn' },
  approve: { from: ['pending'], needs: 'purchase-order.approve', done: 'approved' },
  reject: { from: ['pending'], needs: 'purchase-order.approve', done: 'rejected' },
  receive: { from: RECEIVABLE, needs: 'goods-receipt.post', done: 'received' },
  cancel: { from: ['draft', 'pending', 'rejected', 'approved'], needs: 'purchase-order.write', done: 'cancelled' },
  close: { from: RECEIVABLE, needs: 'purchase-order.write', done: 'closed' },
});
