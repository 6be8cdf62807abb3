import { pageUnder, recordType } from '../platform/record-type';

export const unit = recordType({
  name: 'unit',
  label: 'Unit',
  service: 'inventory',
  page: pageUnder('uom'),
  permission: 'item.read',
  search: true,
  expiries: [],
  imports: ['units'],
  actions: ['activated', 'deactivated'],
  tags: ['Unit'],
});
