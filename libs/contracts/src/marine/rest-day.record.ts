import { recordType } from '../platform/record-type';

export const restDay = recordType({
  name: 'rest-day',
  label: 'Rest day',
  service: 'marine',
  page: (crewId: string, month?: string): string =>
    `/dashboard/crew/${crewId}/rest-hours${month ? `?month=${month}` : ''}`,
  permission: 'crew.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['RestHours'],
  permissions: {
    'rest-hours.write': {
      allows: 'Record hours of work and rest',
      roles: ['crewing', 'master'],
      alsoSees: ['crew.read', 'vessel.read'],
    },
  },
});
