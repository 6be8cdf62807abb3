import { pageUnder, recordType } from '../platform/record-type';

export const modelJob = recordType({
  name: 'model-job',
  label: 'Standard job',
  service: 'assets',
  page: pageUnder('assets/model-jobs'),
  permission: 'asset.read',
  search: false,
  expiries: [],
  imports: ['model-jobs', 'model-job-parts'],
  actions: [],
});
