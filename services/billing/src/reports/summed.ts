import type { LedgerAccount, ListInput, Page } from '@fairlead/contracts';
import { type Call, filter, malformed, type Select } from '@fairlead/service-kit';
import { PostingEntity } from '../books/posting.entity';
import { keepInReach } from '../books/reach';

interface Period {
  from?: string;
  to?: string;
}

/** The postings that the caller may see, under the alias `posting`. */
export function postingsOf(
  call: Call,
  accounts: LedgerAccount[] | undefined,
  { from, to }: Period,
): Select<PostingEntity> {
  const query = call.db.createQueryBuilder(PostingEntity, 'posting');
  keepInReach(query, call.caller);
  filter(query, {
    'posting.account = ANY(:value)': accounts,
    'posting.date >= :value': from,
    'posting.date <= :value': to,
  });
  return query;
}

/** A query over the rows of another, which it knows as `row`. */
export function over({ db }: Call, rows: Select): Select {
  return db.createQueryBuilder().from(`(${rows.getQuery()})`, 'row').setParameters(rows.getParameters());
}

/** The name of the last posting, since a customer or an asset may have been renamed. */
export function lastOf(column: string, order: string): string {
  return `(array_agg(${column} ORDER BY ${order} DESC))[1]`;
}

function offsetOf(cursor: string | undefined): number {
  const offset = cursor ? Buffer.from(cursor, 'base64url').toString() : '0';
  if (/^\d{1,9}$/.test(offset)) return Number(offset);
  throw malformed('bad-cursor', 'This cursor is not from this report. Start from the first page.', 'cursor');
}

/** One page of sums, which are sorted by their own columns. All are summed for any page, so its cursor is an offset. */
export async function pageOfSums<Row>(
  call: Call,
  sums: Select,
  { sort, limit, cursor }: ListInput,
): Promise<Page<Row>> {
  const offset = offsetOf(cursor);
  const rows = await over(call, sums)
    .select('"row".*')
    .addSelect('count(*) OVER ()::integer', 'count')
    .orderBy(`"row"."${sort.replace(/^-/, '')}"`, sort.startsWith('-') ? 'DESC' : 'ASC')
    .addOrderBy('"row".id')
    .offset(offset)
    .limit(limit)
    .getRawMany<Row & { count: number }>();
  const total = rows[0]?.count ?? offset;
  const next = offset + limit;
  return { items: rows, total, nextCursor: next < total ? Buffer.from(String(next)).toString('base64url') : null };
}
