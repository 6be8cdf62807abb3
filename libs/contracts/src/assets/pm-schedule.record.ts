import { pageUnder, recordType } from '../platform/record-type';

export const pmSchedule = recordType({
  name: 'pm-schedule',
  label: 'PM schedule',
  service: 'assets',
  page: pageUnder('assets/pm-schedules'),
  permission: 'asset.read',
  search: true,
  expiries: [],
  imports: ['pm-schedules', 'pm-schedule-parts'],
  actions: [
    'transferred',
    'skipped',
    'done',
    'ended',
    'changed-meters',
    'resumed',
    'recounted',
    'absorbed',
    'fell-due',
  ],
  tags: ['PmSchedule'],
  permissions: {
    'pm-schedule.write': {
      allows: 'Add, change and import maintenance schedules',
      roles: ['maintainer'],
      alsoSees: ['asset.read', 'item.read', 'warehouse.read'],
    },
  },
});
