import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const safetyReport = recordType({
  name: 'safety-report',
  label: 'Safety report',
  service: 'marine',
  page: pageUnder('safety-reports'),
  permission: 'safety.read',
  search: true,
  expiries: [],
  imports: ['safety-reports'],
  actions: ['transferred', 'filed', 'investigated', 'closed', 'reopened', 'withdrawn', 'shared'],
  tags: ['SafetyReport'],
  numberSeries: { SR: 'Safety reports' },
  permissions: {
    'safety-report.file': {
      allows: 'File a safety report',
      roles: everyRole,
      alsoSees: ['safety.read', 'vessel.read'],
    },
    'injury.read': { allows: 'See the details of injuries', roles: ['crewing', 'master'], alsoSees: ['safety.read'] },
  },
});
