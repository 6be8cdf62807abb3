import { z } from 'zod';
import { name } from '../platform/fields';
import { importKind, importOptions, listOf } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const AssetCategory = Master.extend({
  requiredCertificates: z.array(z.string()).describe('The types of fitness certificate that its assets must hold'),
});
export type AssetCategory = z.infer<typeof AssetCategory>;

const MAX_TYPES = 20;

const columns = masterColumns('category', [
  {
    header: 'Required certificates',
    field: 'requiredCertificates',
    hint: 'The types of fitness certificate that its assets must hold, with commas between them',
  },
]);

export const assetCategories = masterOperations({
  noun: 'asset-category',
  plural: 'asset-categories',
  service: 'assets',
  read: 'asset.read',
  write: 'asset.write',
  tags: ['Asset'],
  record: AssetCategory,
  draft: MasterDraft.extend({
    requiredCertificates: z.array(name).max(MAX_TYPES, `At most ${MAX_TYPES} types`).optional(),
  }),
  columns,
});

export const assetCategoryImport = importKind({
  name: 'asset-categories',
  undoable: true,
  service: 'assets',
  access: 'asset.write',
  touches: ['Asset'],
  columns,
  row: MasterDraft.extend({ requiredCertificates: listOf(name, MAX_TYPES).optional() }),
  options: importOptions,
});
