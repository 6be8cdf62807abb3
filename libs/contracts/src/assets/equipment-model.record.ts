import { pageUnder, recordType } from '../platform/record-type';

export const equipmentModel = recordType({
  name: 'equipment-model',
  label: 'Equipment model',
  service: 'assets',
  page: pageUnder('assets/models'),
  permission: 'asset.read',
  search: true,
  expiries: [],
  imports: ['equipment-models', 'model-parts'],
  actions: ['activated', 'deactivated'],
  tags: ['Model'],
});
