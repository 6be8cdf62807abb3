import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const manualDocument = recordType({
  name: 'manual-document',
  label: 'Manual document',
  service: 'marine',
  page: pageUnder('manual'),
  permission: 'safety.read',
  search: true,
  expiries: [],
  imports: ['manual-documents'],
  actions: ['activated', 'deactivated', 'transferred', 'revised', 'approved', 'discarded'],
  settledBy: ['approved', 'discarded'],
  tags: ['Manual'],
  permissions: {
    'manual.acknowledge': { allows: 'Acknowledge the manual', roles: everyRole, alsoSees: ['safety.read'] },
  },
});
