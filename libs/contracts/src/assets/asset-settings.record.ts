import { recordType } from '../platform/record-type';

export const assetSettings = recordType({
  name: 'asset-settings',
  label: 'Asset settings',
  service: 'assets',
  page: '/dashboard/assets/settings',
  permission: 'pm-schedule.write',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
});
