import { recordType } from '../platform/record-type';
import { purchaseOrder } from '../purchasing/purchase-order.record';

export const orderAccount = recordType({
  name: 'order-account',
  label: 'Order account',
  service: 'billing',
  page: purchaseOrder.page,
  permission: 'purchase-order.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['matched'],
  bookkeeping: true,
});
