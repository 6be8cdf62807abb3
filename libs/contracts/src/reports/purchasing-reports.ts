import { breakdown, particular, rowId, summed } from '../platform/breakdowns';
import { flag, text } from '../platform/fields';
import { onADay, overDays } from '../platform/reports';

const { amount, count, ratio } = summed;

const ofOrders = {
  service: 'purchasing',
  area: 'purchasing',
  access: 'purchase-order.read',
  shows: ['PurchaseOrder', 'Vendor'],
} as const;

export const purchasingReports = {
  spend: breakdown({
    ...ofOrders,
    name: 'spend',
    title: 'Spend',
    question: 'What do we buy, from whom, and for which division?',
    summary:
      'Sum approved orders before tax, in the base currency: what the journal holds of them, and what is to come',
    shows: [...ofOrders.shows, 'Item', 'Books'],
    by: ['vendor', 'category', 'division', 'month', 'order'],
    filters: { ...overDays, vendorId: rowId, divisionId: rowId, category: text(60).optional() },
    figures: {
      orders: count('Orders', { notBy: 'order' }),
      received: amount('Received'),
      spend: amount('Spend'),
      booked: amount('Booked'),
      toCome: amount('Still to come'),
    },
    particulars: { date: particular('Date', ['order'], 'date'), vendorName: particular('Vendor', ['order']) },
    sort: '-spend',
  }),
  openOrders: breakdown({
    ...ofOrders,
    name: 'open-orders',
    title: 'Open and late orders',
    question: 'What has yet to arrive, and who is late with it?',
    summary: 'Sum what is still to arrive on approved orders, and what of it is late, in the base currency',
    by: ['order', 'vendor', 'division'],
    filters: { vendorId: rowId, divisionId: rowId, late: flag.optional() },
    figures: {
      orders: count('Orders', { notBy: 'order' }),
      lateOrders: count('Late orders', { notBy: 'order' }),
      daysLate: count('Most days late'),
      lateValue: amount('Late'),
      openValue: amount('To arrive'),
    },
    particulars: {
      vendorName: particular('Vendor', ['order']),
      date: particular('Date', ['order'], 'date'),
      dueOn: particular('Due', ['order'], 'date'),
      receivedShare: particular('Received, %', ['order'], 'number'),
    },
    sort: '-daysLate',
  }),
  approvalTimes: breakdown({
    ...ofOrders,
    name: 'approval-times',
    title: 'Approval times',
    question: 'How long do orders wait for a signature, and on whom?',
    summary: 'Measure how long each level of an order waited for its decision',
    by: ['approver', 'division', 'month', 'order'],
    filters: { ...overDays, approverId: rowId, divisionId: rowId },
    figures: {
      decisions: count('Decisions'),
      rejections: count('Rejections'),
      medianHours: ratio('Median hours'),
      averageHours: ratio('Average hours'),
      longestHours: ratio('Longest hours'),
    },
    particulars: {
      approvers: particular('Signed by', ['order']),
      totalHours: particular('Hours in all', ['order'], 'number'),
    },
    sort: '-averageHours',
  }),
  quotes: breakdown({
    ...ofOrders,
    name: 'quotes',
    title: "Vendors' quotes",
    question: 'Who answers our requests for quotes, and who wins them?',
    summary: 'Count how often vendors were asked, quoted and won, and sum what they were awarded, in the base currency',
    shows: [...ofOrders.shows, 'Quote'],
    by: ['vendor', 'division', 'month', 'request'],
    filters: { ...overDays, vendorId: rowId, divisionId: rowId },
    figures: {
      asked: count('Asked'),
      quoted: count('Quoted'),
      declined: count('Declined'),
      won: count('Won'),
      awarded: amount('Awarded'),
    },
    particulars: { summary: particular('For', ['request']) },
    sort: '-awarded',
  }),
  receivedNotBilled: breakdown({
    service: 'billing',
    area: 'purchasing',
    access: 'vendor-bill.read',
    shows: ['Books', 'VendorBill'],
    name: 'received-not-billed',
    title: 'Received, not billed',
    question: 'What has arrived that no vendor has billed yet?',
    summary: 'Sum the goods and services that were received and not billed, as of any day',
    by: ['vendor', 'order'],
    filters: { ...onADay, vendorId: rowId, divisionId: rowId },
    figures: {
      orders: count('Orders', { notBy: 'order' }),
      goods: amount('Goods'),
      services: amount('Services'),
      value: amount('Not billed'),
    },
    particulars: {
      vendorName: particular('Vendor', ['order']),
      receivedOn: particular('Waiting since', ['vendor', 'order'], 'date'),
    },
    sort: '-value',
  }),
  directBills: breakdown({
    service: 'billing',
    area: 'purchasing',
    access: 'vendor-bill.read',
    shows: ['Books', 'VendorBill'],
    name: 'direct-bills',
    title: 'Direct bills',
    question: 'What is billed to us without an order, such as port dues?',
    summary:
      "Sum the vendors' bills that have no order and no work order, before tax and less credit notes, in the base currency",
    by: ['vessel', 'vendor', 'month', 'bill'],
    filters: { ...overDays, divisionId: rowId, vesselAssetId: rowId, vendorId: rowId },
    figures: { bills: count('Bills', { notBy: 'bill' }), cost: amount('Cost') },
    particulars: { date: particular('Date', ['bill'], 'date'), vendorName: particular('Vendor', ['bill']) },
    sort: '-cost',
  }),
};
