import { workOrder } from '../assets/work-order.record';
import { recordType } from '../platform/record-type';

export const workOrderParts = recordType({
  name: 'work-order-parts',
  label: 'Work order parts',
  service: 'inventory',
  page: workOrder.page,
  permission: 'work-order.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['settled'],
  bookkeeping: true,
});
