import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const project = recordType({
  name: 'project',
  label: 'Project',
  service: 'assets',
  page: pageUnder('assets/projects'),
  permission: 'project.read',
  search: true,
  expiries: [],
  imports: ['projects', 'project-work'],
  actions: [
    'planned',
    'started',
    'asked-for-a-variation',
    'approved-a-variation',
    'rejected-a-variation',
    'overlapped-bookings',
    'overran',
    'closed',
    'reopened',
    'cancelled',
    'transferred',
  ],
  settledBy: ['approved-a-variation', 'rejected-a-variation'],
  tags: ['Project'],
  numberSeries: { PRJ: 'Projects' },
  permissions: {
    'project.read': { allows: 'See dockings and projects', roles: everyRole },
    'project.write': {
      allows: 'Plan, start and close projects, and raise their work',
      roles: ['maintainer'],
      alsoSees: ['asset.read', 'work-order.read', 'project-cost.read'],
    },
    'project.approve': {
      allows: "Decide other people's variations, and change the budget of a project under way",
      roles: ['approver', 'accountant'],
    },
    'project-cost.read': {
      allows: 'See what projects have committed and cost',
      roles: ['maintainer', 'buyer', 'approver', 'accountant'],
      alsoSees: ['project.read'],
    },
  },
});
