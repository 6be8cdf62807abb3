import { z } from 'zod';
import { name } from '../platform/fields';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const AssetCategory = Master.extend({
  requiredCertificates: z.array(z.string()).describe('The types of fitness certificate that its assets must hold'),
});
export type AssetCategory = z.infer<typeof AssetCategory>;

export const assetCategories = masterOperations({
  noun: 'asset-category',
  plural: 'asset-categories',
  service: 'assets',
  read: 'asset.read',
  write: 'asset.write',
  tags: ['Asset'],
  record: AssetCategory,
  draft: MasterDraft.extend({ requiredCertificates: z.array(name).max(20, 'At most 20 types').optional() }),
  columns: masterColumns('category'),
});
