import { recordType } from '../platform/record-type';
import { vendorBill } from './vendor-bill.record';

export const vendorCreditNote = recordType({
  name: 'vendor-credit-note',
  label: 'Vendor credit note',
  service: 'billing',
  page: vendorBill.page,
  permission: 'vendor-bill.read',
  search: true,
  expiries: [],
  imports: [],
  actions: vendorBill.actions,
  numberSeries: { VCN: "Vendors' credit notes" },
});
