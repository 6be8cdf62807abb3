import { recordType } from '../platform/record-type';

export const retention = recordType({
  name: 'retention',
  label: 'Retention',
  service: 'telemetry',
  page: '/dashboard/telemetry',
  permission: 'telemetry.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  permissions: {
    'retention.write': { allows: 'Set how long readings are kept', roles: [], alsoSees: ['telemetry.read'] },
  },
});
