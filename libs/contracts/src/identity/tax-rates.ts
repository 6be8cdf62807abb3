import type { z } from 'zod';
import { computed, percentage } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const TaxRate = Master.extend({ rate: computed.describe('A percentage') });
export type TaxRate = z.infer<typeof TaxRate>;

const draft = MasterDraft.extend({ rate: percentage });
const columns = masterColumns('tax rate', [
  {
    header: 'Rate',
    field: 'rate',
    aliases: ['percentage'],
    type: 'number',
    percent: true,
    hint: 'A percentage, such as 21',
  },
]);

export const taxRates = masterOperations({
  noun: 'tax-rate',
  service: 'identity',
  read: 'rate.read',
  write: 'rate.write',
  tags: ['TaxRate'],
  record: TaxRate,
  draft,
  columns,
});

export const taxRateImport = importKind({
  name: 'tax-rates',
  service: 'identity',
  access: 'rate.write',
  touches: ['TaxRate'],
  columns,
  row: draft,
  options: importOptions,
});
