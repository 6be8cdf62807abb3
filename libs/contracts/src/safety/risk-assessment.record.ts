import { pageUnder, recordType } from '../platform/record-type';

export const riskAssessment = recordType({
  name: 'risk-assessment',
  label: 'Risk assessment',
  service: 'marine',
  page: pageUnder('risk-assessments'),
  permission: 'safety.read',
  search: true,
  expiries: ['risk-review'],
  imports: ['risk-library'],
  actions: ['transferred', 'approved', 'rejected', 'reviewed', 'retired'],
  settledBy: ['approved', 'rejected', 'retired'],
  tags: ['RiskAssessment'],
  numberSeries: { RA: 'Risk assessments' },
});
