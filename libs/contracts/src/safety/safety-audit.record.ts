import { pageUnder, recordType } from '../platform/record-type';

export const safetyAudit = recordType({
  name: 'safety-audit',
  label: 'Audit or inspection',
  service: 'marine',
  page: pageUnder('audits'),
  permission: 'safety.read',
  search: true,
  expiries: ['audit'],
  imports: ['audits'],
  actions: ['transferred', 'completed', 'reopened', 'cancelled'],
  tags: ['SafetyAudit'],
  numberSeries: { AUD: 'Audits and inspections' },
});
