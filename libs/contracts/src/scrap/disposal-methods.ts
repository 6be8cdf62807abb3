import { z } from 'zod';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const DisposalMethod = Master.extend({ needsCertificate: z.boolean() });
export type DisposalMethod = z.infer<typeof DisposalMethod>;

const draft = MasterDraft.extend({
  needsCertificate: z.boolean().optional().describe("A disposal can't be recorded without a certificate's number"),
});

const columns = masterColumns('method', [
  { header: 'Needs certificate', field: 'needsCertificate', type: 'yes-no', hint: 'Yes for hazardous waste, say' },
]);

export const disposalMethods = masterOperations({
  noun: 'disposal-method',
  service: 'inventory',
  read: 'stock.read',
  write: 'disposal-method.write',
  tags: ['DisposalMethod'],
  record: DisposalMethod,
  draft,
  columns,
});

export const disposalMethodImport = importKind({
  name: 'disposal-methods',
  service: 'inventory',
  access: 'disposal-method.write',
  touches: ['DisposalMethod'],
  columns,
  row: draft,
  options: importOptions,
});
