import { pageUnder, recordType } from '../platform/record-type';

export const alarmRule = recordType({
  name: 'alarm-rule',
  label: 'Alarm rule',
  service: 'telemetry',
  page: pageUnder('telemetry/alarm-rules'),
  permission: 'telemetry.read',
  search: true,
  expiries: [],
  imports: [],
  actions: [],
  permissions: {
    'alarm-rule.write': {
      allows: 'Add and change alarm rules',
      roles: ['maintainer'],
      alsoSees: ['telemetry.read', 'asset.read'],
    },
  },
});
