import { recordType } from '../platform/record-type';
import { invoice } from './invoice.record';

export const creditNote = recordType({
  name: 'credit-note',
  label: 'Credit note',
  service: 'billing',
  page: invoice.page,
  permission: 'invoice.read',
  search: true,
  expiries: [],
  imports: [],
  actions: invoice.actions,
  tags: invoice.tags,
  numberSeries: { CRN: 'Credit notes' },
});
