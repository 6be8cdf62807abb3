import { z } from 'zod';
import { code, id } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const Warehouse = Master.extend({
  divisionId: id.nullable().describe('Null for a warehouse that all divisions share'),
  divisionCode: z.string().nullable(),
  divisionName: z.string().nullable(),
});
export type Warehouse = z.infer<typeof Warehouse>;

export const WarehouseDraft = MasterDraft.extend({ divisionId: id.nullish() });

const columns = masterColumns('warehouse', [
  { header: 'Division', field: 'divisionCode', hint: "A division's code, or empty for a shared warehouse" },
]);

export const warehouses = masterOperations({
  noun: 'warehouse',
  service: 'inventory',
  read: 'warehouse.read',
  write: 'warehouse.write',
  tags: ['Warehouse'],
  record: Warehouse,
  draft: WarehouseDraft,
  columns,
});

export const warehouseImport = importKind({
  name: 'warehouses',
  service: 'inventory',
  access: 'warehouse.write',
  touches: ['Warehouse'],
  columns,
  row: MasterDraft.extend({ divisionCode: code.nullish() }),
  options: importOptions,
});
