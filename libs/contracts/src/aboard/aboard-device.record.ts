import { recordType } from '../platform/record-type';

export const aboardDevice = recordType({
  name: 'aboard-device',
  label: 'Device aboard',
  service: 'identity',
  page: '/dashboard/marine/devices-aboard',
  permission: 'vessel.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['enrolled', 'cut-off'],
  tags: ['AboardDevice'],
});
