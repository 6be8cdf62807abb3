import { z } from 'zod';
import { code, computed, figure, id } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const Item = Master.extend({ unitId: id, unitCode: z.string(), reorderLevel: computed.nullable() });
export type Item = z.infer<typeof Item>;

export const ItemDraft = MasterDraft.extend({ unitId: id, reorderLevel: figure.nullish() });

const columns = masterColumns('item', [
  {
    header: 'Unit',
    field: 'unitCode',
    aliases: ['uom', 'unit of measure'],
    hint: 'The code of the unit that it is stocked in',
  },
  { header: 'Reorder level', field: 'reorderLevel', type: 'number', hint: 'Stock at or below this shows as low' },
]);

export const items = masterOperations({
  noun: 'item',
  service: 'inventory',
  read: 'item.read',
  write: 'item.write',
  tags: ['Item', 'Unit'],
  record: Item,
  draft: ItemDraft,
  columns,
});

export const itemImport = importKind({
  name: 'items',
  service: 'inventory',
  access: 'item.write',
  touches: ['Item'],
  columns,
  row: ItemDraft.omit({ unitId: true }).extend({ unitCode: code }),
  options: importOptions,
});
