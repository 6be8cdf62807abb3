import { pageUnder, recordType } from '../platform/record-type';

export const filledForm = recordType({
  name: 'filled-form',
  label: 'Filled form',
  service: 'marine',
  page: pageUnder('filled-forms'),
  permission: 'safety.read',
  search: true,
  expiries: ['form'],
  imports: [],
  actions: ['transferred', 'finished', 'reopened', 'withdrawn', 'given-work'],
  tags: ['FilledForm'],
  numberSeries: { FRM: 'Filled forms' },
});
