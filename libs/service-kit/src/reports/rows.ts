import { type ListInput, MAX_PAGE_SIZE, type Page } from '@fairlead/contracts';
import { malformed } from '@fairlead/rules';
import type { ObjectLiteral } from 'typeorm';
import { fetchInBatches } from '../lists/fetch-in-batches';
import type { Select } from '../lists/filters';
import type { Call } from '../work/call';
import type { ReportRows } from './report-source';

/** A query over the rows of another, which it knows as `row`. */
export function over({ db }: Call, rows: Select): Select {
  return db.createQueryBuilder().from(`(${rows.getQuery()})`, 'row').setParameters(rows.getParameters());
}

function offsetOf(cursor: string | undefined): number {
  const offset = cursor ? Buffer.from(cursor, 'base64url').toString() : '0';
  if (/^\d{1,9}$/.test(offset)) return Number(offset);
  throw malformed('bad-cursor', 'This cursor is not from this report. Start from the first page.', 'cursor');
}

function sorted(call: Call, sums: Select, sort: string): Select {
  return over(call, sums)
    .select('"row".*')
    .orderBy(`"row"."${sort.replace(/^-/, '')}"`, sort.startsWith('-') ? 'DESC' : 'ASC', 'NULLS LAST')
    .addOrderBy('"row".id');
}

/** Rows that a query sums, sorted by their own columns. Any page takes all the sums, so its cursor is an offset. */
export function summedRows(call: Call, sums: Select): ReportRows {
  return {
    async page({ sort, limit, cursor }): Promise<Page<ObjectLiteral>> {
      const offset = offsetOf(cursor);
      const items = await sorted(call, sums, sort)
        .addSelect('CAST(count(*) OVER () AS integer)', 'rowCount')
        .offset(offset)
        .limit(limit)
        .getRawMany<{ rowCount: number }>();
      const total = items[0]?.rowCount ?? offset;
      const next = offset + limit;
      return { items, total, nextCursor: next < total ? Buffer.from(String(next)).toString('base64url') : null };
    },
    batches: (sort) => fetchInBatches(call, sorted(call, sums, sort)),
  };
}

export async function* pagesOf<Row>(
  pageAt: (paging: Pick<ListInput, 'limit' | 'cursor'>) => Promise<Page<Row>>,
): AsyncIterable<Row[]> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await pageAt({ limit: MAX_PAGE_SIZE, cursor });
    yield items;
    cursor = nextCursor ?? undefined;
  } while (cursor);
}

/** Stored rows, whose pages go on from a key. */
export function listedRows(page: ReportRows['page']): ReportRows {
  return { page, batches: (sort) => pagesOf((paging) => page({ ...paging, sort })) };
}
