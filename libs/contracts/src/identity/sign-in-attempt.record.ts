import { recordType } from '../platform/record-type';

export const signInAttempt = recordType({
  name: 'sign-in-attempt',
  label: 'Sign-in attempt',
  service: 'identity',
  page: '/dashboard/admin/users',
  permission: 'user.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['failed'],
});
