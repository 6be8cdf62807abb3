import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

const columns = masterColumns('unit');

export const units = masterOperations({
  noun: 'unit',
  service: 'inventory',
  read: 'item.read',
  write: 'item.write',
  tags: ['Unit'],
  record: Master,
  draft: MasterDraft,
  columns,
});

export const unitImport = importKind({
  name: 'units',
  service: 'inventory',
  access: 'item.write',
  touches: ['Unit'],
  columns,
  row: MasterDraft,
  options: importOptions,
});
