import { recordType } from '../platform/record-type';
import { quoteRequest } from './quote-request.record';

export const quote = recordType({
  name: 'quote',
  label: 'Quote',
  service: 'purchasing',
  page: quoteRequest.page,
  permission: 'purchase-order.read',
  search: false,
  expiries: [],
  imports: ['quotes'],
  actions: ['asked-for', 'sent', 'had-no-mail-server', 'entered', 'answered'],
});
