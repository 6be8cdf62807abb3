import { z } from 'zod';
import { text } from './fields';

export const MAX_PAGE_SIZE = 500;
export const MAX_COUNTED_ROWS = 10_000;

export type Sort<Key extends string> = Key | `-${Key}`;

export interface ListInput<Key extends string = string> {
  q?: string;
  sort: Sort<Key>;
  limit: number;
  cursor?: string;
}

export interface Page<Row> {
  items: Row[];
  nextCursor: string | null;
  total: number;
}

export function pageSize(usual: number): z.ZodDefault<z.ZodCoercedNumber<number | string>> {
  return z.coerce.number<number | string>().int().min(1).max(MAX_PAGE_SIZE).default(usual);
}

const paging = {
  q: text(200).optional().describe('Words to search for'),
  limit: pageSize(50),
  cursor: z.base64url().max(4000).optional().describe('The nextCursor of the page before'),
};

type ListFields<Key extends string> = typeof paging & { sort: z.ZodDefault<z.ZodType<Sort<Key>, Sort<Key>>> };

export function listFields<const Key extends string>(keys: Key[], usual: NoInfer<Sort<Key>>): ListFields<Key> {
  const sort: z.ZodType<Sort<Key>, Sort<Key>> = z.literal(keys.flatMap((key): Sort<Key>[] => [key, `-${key}`]));
  return { ...paging, sort: sort.default(() => usual) };
}

const pageFields = {
  nextCursor: z.string().nullable(),
  total: z.int().describe(`Counting stops just past ${MAX_COUNTED_ROWS}`),
};

export function pageOf<Row extends z.ZodType>(row: Row): z.ZodObject<typeof pageFields & { items: z.ZodArray<Row> }> {
  return z.object({ items: z.array(row), ...pageFields });
}
