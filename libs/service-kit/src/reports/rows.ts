import { type ListInput, MAX_PAGE_SIZE, type Page } from '@fairlead/contracts';
import type { ObjectLiteral } from 'typeorm';
import type { Select } from '../lists/filters';
import { malformed } from '../problems/problem';
import type { Call } from '../work/call';
import type { ReportRows } from './report-source';

const FETCHED_AT_ONCE = 1000;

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

/** The query runs once, behind a cursor of the database, and only one batch of its rows is ever in memory. */
async function* fetchInBatches({ db }: Call, query: Select): AsyncIterable<ObjectLiteral[]> {
  const [sql, parameters] = query.getQueryAndParameters();
  const runner = db.dataSource.createQueryRunner();
  const fetchBatch = (): Promise<ObjectLiteral[]> => runner.manager.query(`FETCH ${FETCHED_AT_ONCE} FROM exported`);
  try {
    await runner.startTransaction();
    // A cursor is otherwise planned for its first rows.
    await runner.query('SET LOCAL cursor_tuple_fraction = 1');
    await runner.query(`DECLARE exported NO SCROLL CURSOR FOR ${sql}`, parameters);
    for (let rows = await fetchBatch(); rows.length > 0; rows = await fetchBatch()) yield rows;
  } finally {
    await runner.rollbackTransaction().finally(() => runner.release());
  }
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
