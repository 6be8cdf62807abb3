import { recordType } from '../platform/record-type';
import { meter } from './meter.record';

export const meterReading = recordType({
  name: 'meter-reading',
  label: 'Meter reading',
  service: 'assets',
  page: meter.page,
  permission: 'asset.read',
  search: false,
  expiries: [],
  imports: ['meter-readings'],
  actions: ['read', 'replaced', 'reset', 'corrected', 'discarded'],
  permissions: {
    'meter-reading.post': {
      allows: 'Record meter readings and replacements',
      roles: ['maintainer', 'master'],
      alsoSees: ['asset.read'],
    },
  },
});
