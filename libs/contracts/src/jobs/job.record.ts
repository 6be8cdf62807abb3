import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const job = recordType({
  name: 'job',
  label: 'Job',
  service: 'marine',
  page: pageUnder('jobs'),
  permission: 'job.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: [],
  actions: [
    'put-plant-on-hire',
    'took-plant-off-hire',
    'planned',
    'cancelled',
    'started',
    'completed',
    'assigned-a-boat',
    'took-a-boat-off',
    'recorded-times',
    'priced-again',
  ],
  tags: ['Job'],
  numberSeries: { JOB: 'Jobs' },
  permissions: {
    'job.read': { allows: 'See jobs and their bookings', roles: everyRole },
    'job.write': {
      allows: 'Plan, change and cancel jobs',
      roles: ['accountant'],
      alsoSees: ['asset.read', 'customer.read', 'contract.read', 'division.read'],
    },
    'job.dispatch': {
      allows: 'Take, change and cancel harbour orders, and assign boats',
      roles: ['accountant'],
      alsoSees: ['asset.read', 'vessel.read', 'customer.read', 'tariff.read', 'division.read'],
    },
    'job.run': {
      allows: "Start and complete jobs, record boats' times, and put plant on and off hire",
      roles: ['accountant', 'master'],
    },
    'job.override': { allows: 'Start a job though a vessel is not ready', roles: [] },
  },
});
