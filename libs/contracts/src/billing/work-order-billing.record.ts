import { workOrder } from '../assets/work-order.record';
import { recordType } from '../platform/record-type';

export const workOrderBilling = recordType({
  name: 'work-order-billing',
  label: 'Work order billing',
  service: 'billing',
  page: workOrder.page,
  permission: 'work-order.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['costed'],
  bookkeeping: true,
});
