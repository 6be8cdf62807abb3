import { pageUnder, recordType } from '../platform/record-type';

export const vendorBill = recordType({
  name: 'vendor-bill',
  label: 'Vendor bill',
  service: 'billing',
  page: pageUnder('billing/vendor-bills'),
  permission: 'vendor-bill.read',
  search: true,
  expiries: [],
  imports: ['vendor-bills'],
  actions: [
    'refunded',
    'reopened',
    'allocated',
    'paid',
    'credited',
    'voided',
    'written-off',
    'matched',
    'released',
    'approved',
    'rejected',
    'entered',
    'spread',
  ],
  settledBy: ['approved', 'rejected', 'released', 'voided', 'reopened'],
  tags: ['VendorBill'],
  numberSeries: { BIL: "Vendors' bills" },
  permissions: {
    'vendor-bill.read': { allows: "See vendors' bills", roles: ['buyer', 'approver', 'accountant'] },
    'vendor-bill.write': {
      allows: "Enter and void vendors' bills, and record their credit notes",
      roles: ['accountant'],
      alsoSees: ['vendor.read', 'purchase-order.read', 'division.read', 'asset.read', 'rate.read'],
    },
    'vendor-bill.approve': {
      allows: 'Approve, reject and release the bills that others entered',
      roles: ['approver', 'accountant'],
    },
  },
});
