import { pageUnder, recordType } from '../platform/record-type';

export const device = recordType({
  name: 'device',
  label: 'Device',
  service: 'telemetry',
  page: pageUnder('telemetry-devices'),
  permission: 'telemetry.read',
  search: true,
  expiries: [],
  imports: ['devices'],
  actions: ['activated', 'deactivated', 'mounted', 'taken-off', 'token-rotated', 'token-revoked'],
  tags: ['Device', 'Reading'],
  permissions: {
    'telemetry.read': { allows: 'See devices, readings and alarms', roles: ['maintainer', 'master'] },
    'device.write': {
      allows: 'Add, change and mount devices, and give out their tokens',
      roles: ['maintainer'],
      alsoSees: ['telemetry.read', 'asset.read', 'division.read'],
    },
  },
});
