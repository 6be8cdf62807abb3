import { pageUnder, recordType } from '../platform/record-type';

export const assetCategory = recordType({
  name: 'asset-category',
  label: 'Asset category',
  service: 'assets',
  page: pageUnder('assets/categories'),
  permission: 'asset.read',
  search: true,
  expiries: [],
  imports: ['asset-categories'],
  actions: ['activated', 'deactivated'],
});
