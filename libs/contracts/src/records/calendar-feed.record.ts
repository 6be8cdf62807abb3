import { user } from '../identity/user.record';
import { recordType } from '../platform/record-type';

export const calendarFeed = recordType({
  name: 'calendar-feed',
  label: 'Calendar feed',
  service: 'records',
  page: user.page,
  permission: 'audit.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['revoked'],
});
