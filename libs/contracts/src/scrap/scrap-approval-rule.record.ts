import { pageUnder, recordType } from '../platform/record-type';

export const scrapApprovalRule = recordType({
  name: 'scrap-approval-rule',
  label: 'Scrap approval rule',
  service: 'inventory',
  page: pageUnder('admin/scrap-approval-matrix'),
  permission: 'approval-rule.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['reassigned'],
});
