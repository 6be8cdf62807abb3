import { pageUnder, recordType } from '../platform/record-type';

export const customerQuote = recordType({
  name: 'customer-quote',
  label: 'Quote to a customer',
  service: 'billing',
  page: pageUnder('billing/quotes'),
  permission: 'contract.read',
  search: true,
  expiries: [],
  imports: [],
  actions: [
    'issued',
    'sent',
    'had-no-mail-server',
    'revised',
    'declined',
    'accepted',
    'planned',
    'followed-a-new-name',
  ],
  tags: ['CustomerQuote'],
  numberSeries: { QUO: 'Quotes to customers' },
});
