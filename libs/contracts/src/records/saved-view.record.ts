import { recordType } from '../platform/record-type';

export const savedView = recordType({
  name: 'saved-view',
  label: 'Saved view',
  service: 'records',
  page: '/dashboard',
  permission: 'audit.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['SavedView'],
});
