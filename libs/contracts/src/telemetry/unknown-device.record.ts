import { recordType } from '../platform/record-type';

export const unknownDevice = recordType({
  name: 'unknown-device',
  label: 'Unknown device',
  service: 'telemetry',
  page: '/dashboard/telemetry-devices',
  permission: 'telemetry.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['ignored'],
});
