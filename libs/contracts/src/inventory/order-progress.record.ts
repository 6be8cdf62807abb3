import { recordType } from '../platform/record-type';
import { purchaseOrder } from '../purchasing/purchase-order.record';

export const orderProgress = recordType({
  name: 'order-progress',
  label: 'Order progress',
  service: 'inventory',
  page: purchaseOrder.page,
  permission: 'purchase-order.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['received', 'taken-back', 'answered'],
  bookkeeping: true,
});
