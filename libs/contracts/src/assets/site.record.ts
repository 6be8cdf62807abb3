import { pageUnder, recordType } from '../platform/record-type';

export const site = recordType({
  name: 'site',
  label: 'Site',
  service: 'assets',
  page: pageUnder('sites'),
  permission: 'asset.read',
  search: true,
  expiries: [],
  imports: ['sites'],
  actions: ['activated', 'deactivated'],
  tags: ['Site'],
});
