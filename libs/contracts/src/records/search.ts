import { z } from 'zod';
import { id, text } from '../platform/fields';
import { pageOf, pageSize } from '../platform/lists';
import { query } from '../platform/operation';

export const SearchHit = z.object({
  id,
  type: z.string(),
  label: z.string(),
  detail: z.string().nullable(),
  page: z.string(),
});
export type SearchHit = z.infer<typeof SearchHit>;

export const recordSearch = {
  find: query({
    summary: 'Find any record by number, code or name. It gives the best matches, and has no further pages',
    path: '/search',
    subject: 'records.search.find',
    access: 'signed-in',
    input: z.object({ q: text(200).default(''), limit: pageSize(20) }),
    output: pageOf(SearchHit),
    shows: ['Search'],
  }),
};
