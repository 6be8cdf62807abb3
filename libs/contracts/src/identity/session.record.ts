import { recordType } from '../platform/record-type';
import { user } from './user.record';

export const session = recordType({
  name: 'session',
  label: 'Session',
  service: 'identity',
  page: user.page,
  permission: 'user.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['signed-in', 'signed-out', 'revoked'],
});
