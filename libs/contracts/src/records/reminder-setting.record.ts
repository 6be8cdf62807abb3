import { recordType } from '../platform/record-type';

export const reminderSetting = recordType({
  name: 'setting',
  label: 'Setting',
  service: 'records',
  page: '/dashboard/expiry-calendar',
  permission: 'audit.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['Expiry'],
  permissions: {
    'reminder.manage': { allows: 'Set when expiry reminders go out, and get those that have no owner', roles: [] },
  },
});
