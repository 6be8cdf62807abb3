import { z } from 'zod';
import { code, id, instant } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';

export const Deletion = z.object({
  id: id.describe("The deleted record's"),
  recordType: z.string(),
  label: z.string(),
  deletedAt: instant,
});
export type Deletion = z.infer<typeof Deletion>;

export const deletions = {
  list: query({
    summary: 'List the deleted records that the caller could have opened',
    path: '/deletions',
    subject: 'records.deletion.list',
    access: 'signed-in',
    input: z.object({
      ...listFields(['deletedAt'], 'deletedAt'),
      recordType: code.optional().describe('Such as exchange-rate'),
    }),
    output: pageOf(Deletion),
    shows: ['Audit'],
    sheet: {
      name: 'deletions',
      columns: [
        { header: 'Id', field: 'id' },
        { header: 'Type', field: 'recordType' },
        { header: 'Record', field: 'label' },
        { header: 'Deleted at', field: 'deletedAt' },
      ],
    },
  }),
};
