import { pageUnder, recordType } from '../platform/record-type';

export const alarm = recordType({
  name: 'alarm',
  label: 'Alarm',
  service: 'telemetry',
  page: pageUnder('telemetry/alarms'),
  permission: 'telemetry.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['closed', 'acknowledged', 'shelved', 'unshelved', 'sent-to-maintenance', 'cleared', 'confirmed', 'raised'],
  tags: ['Alarm'],
  permissions: {
    'alarm.handle': {
      allows: 'Acknowledge and shelve alarms, and raise work orders for them',
      roles: ['maintainer', 'master'],
      alsoSees: ['telemetry.read'],
    },
  },
});
