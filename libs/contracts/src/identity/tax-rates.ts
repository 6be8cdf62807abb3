import { z } from 'zod';
import { computed, id, percentage } from '../platform/fields';
import { Master, masterColumns, MasterDraft, masterOperations, MasterReference } from '../platform/masters';
import { query } from '../platform/operation';

export const TaxRate = Master.extend({ rate: computed.describe('A percentage') });
export type TaxRate = z.infer<typeof TaxRate>;

export const taxRates = {
  ...masterOperations({
    noun: 'tax-rate',
    service: 'identity',
    read: 'rate.read',
    write: 'rate.write',
    tags: ['TaxRate'],
    record: TaxRate,
    draft: MasterDraft.extend({ rate: percentage }),
    columns: masterColumns('tax rate', [{ header: 'Rate', field: 'rate', type: 'number', hint: 'A percentage' }]),
  }),
  lookUp: query({
    summary: 'Get tax rates for a new document, in the order asked. An unknown or deactivated one is refused',
    subject: 'identity.tax-rate.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.array(MasterReference.extend({ rate: computed })),
  }),
};
