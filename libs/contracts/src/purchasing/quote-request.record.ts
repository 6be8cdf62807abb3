import { pageUnder, recordType } from '../platform/record-type';

export const quoteRequest = recordType({
  name: 'quote-request',
  label: 'Request for quotes',
  service: 'purchasing',
  page: pageUnder('purchasing/quote-requests'),
  permission: 'purchase-order.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['raised', 'quoted', 'awarded', 'reopened', 'cancelled'],
  tags: ['Quote'],
  numberSeries: { RFQ: 'Requests for quotes' },
});
