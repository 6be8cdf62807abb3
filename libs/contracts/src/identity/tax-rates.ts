import { z } from 'zod';
import { computed, id, percentage } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations, MasterReference } from '../platform/masters';
import { query } from '../platform/operation';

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

export const taxRates = {
  ...masterOperations({
    noun: 'tax-rate',
    service: 'identity',
    read: 'rate.read',
    write: 'rate.write',
    tags: ['TaxRate'],
    record: TaxRate,
    draft,
    columns,
  }),
  lookUp: query({
    summary: 'Get tax rates for a new document, in the order asked. An unknown or deactivated one is refused',
    subject: 'identity.tax-rate.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.array(MasterReference.extend({ rate: computed })),
  }),
};

export const taxRateImport = importKind({
  name: 'tax-rates',
  service: 'identity',
  access: 'rate.write',
  touches: ['TaxRate'],
  columns,
  row: draft,
  options: importOptions,
});
