import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const nonConformity = recordType({
  name: 'non-conformity',
  label: 'Non-conformity',
  service: 'marine',
  page: pageUnder('non-conformities'),
  permission: 'safety.read',
  search: true,
  expiries: ['non-conformity', 'condition-of-class'],
  imports: ['non-conformities'],
  actions: [
    'transferred',
    'raised',
    'given-work',
    'resolved',
    'verified',
    'reopened',
    'cancelled',
    'asked-to-ease',
    'eased',
    'left-as-it-was',
  ],
  settledBy: ['verified', 'reopened', 'cancelled', 'eased', 'left-as-it-was'],
  tags: ['NonConformity'],
  numberSeries: { NC: 'Non-conformities' },
  permissions: {
    'safety.read': {
      allows: 'See safety reports, findings, drills, forms, audits, risks and the manual',
      roles: everyRole,
    },
    'safety.write': {
      allows: 'Raise and resolve findings, investigate reports, record drills, fill in forms and assess risks',
      roles: ['maintainer', 'crewing', 'master'],
      alsoSees: ['vessel.read', 'asset.read', 'work-order.read'],
    },
    'safety.verify': { allows: 'Verify the findings that others resolved', roles: ['maintainer', 'crewing', 'master'] },
    'safety.oversee': {
      allows: 'Act as designated person ashore: hear of serious reports, plan audits, and approve risks and the manual',
      roles: ['crewing'],
      // A notice goes only to those who may open its record, and every injury is serious.
      alsoSees: ['vessel.read', 'injury.read'],
    },
  },
});
