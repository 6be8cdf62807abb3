import { recordType } from '../platform/record-type';

export const safetyLesson = recordType({
  name: 'safety-lesson',
  label: 'Safety lesson',
  service: 'marine',
  page: '/dashboard/safety-lessons',
  permission: 'safety.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['sent'],
});
