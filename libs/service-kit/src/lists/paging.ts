import { type ListInput, MAX_COUNTED_ROWS, type Page } from '@fairlead/contracts';
import { malformed, type Problem } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { keepToCustomFilters } from '../custom-fields/custom-lists';
import { codeOf } from '../problems/failures';
import type { Call } from '../work/call';
import type { Select } from './filters';
import { readPage } from './read-page';
import { keepToChanges } from './updated-since';

const Cursor = z.tuple([z.string(), z.string(), z.string()]);

function brokenCursor(): Problem {
  return malformed('bad-cursor', 'This cursor is not from this list and sort. Start from the first page.', 'cursor');
}

function readCursor(cursor: string, sort: string): { afterKey: string; afterId: string } {
  try {
    const [itsSort, afterKey, afterId] = Cursor.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    if (itsSort === sort) return { afterKey, afterId };
  } catch {
    throw brokenCursor();
  }
  throw brokenCursor();
}

/**
 * A copy of a query, for counting or summing. A row always has the one that it refers to, so an outer join gives the
 * same result, and PostgreSQL leaves out an outer join that no condition uses. Counting 10,000 movements takes 0.9 ms so,
 * and 4.5 with the joins. The builder has no method that changes a join, so this goes through its `expressionMap`.
 */
export function forTotals(query: Select): Select {
  const copy = query.clone().select([]);
  for (const join of copy.expressionMap.joinAttributes) {
    if (join.relation?.isManyToOne) join.direction = 'LEFT';
  }
  return copy;
}

async function countRows(db: EntityManager, query: Select): Promise<number> {
  const [sql, parameters] = forTotals(query)
    .select('1')
    .limit(MAX_COUNTED_ROWS + 1)
    .getQueryAndParameters();
  const [{ count }] = await db.query<[{ count: string }]>(`SELECT count(*) FROM (${sql}) AS counted`, parameters);
  return Number(count);
}

interface Listing<Key extends string> {
  /** Each key's column, which must not be nullable. */
  sorts: Record<Key, string>;
  /**
   * For a small table that is joined to a much larger one by id. PostgreSQL may choose a merge join in the hope of
   * stopping early, and then walk most of the larger table. Set it only where a measurement shows that.
   */
  avoidMergeJoins?: boolean;
}

function withoutMergeJoins<Result>({ db }: Call, read: (db: EntityManager) => Promise<Result>): Promise<Result> {
  return db.transaction(async (transaction) => {
    await transaction.query('SET LOCAL enable_mergejoin = off');
    return read(transaction);
  });
}

/**
 * One page of a query. The cursor holds the last row's sort key and id, so a late page costs no more than the
 * first, and rows added meanwhile shift nothing.
 */
export function paginate<Entity extends { id: string }, Row, Key extends string>(
  call: Call,
  query: Select<Entity>,
  input: ListInput<NoInfer<Key>>,
  { toRow, ...listing }: Listing<Key> & { toRow: (entity: Entity) => Row },
): Promise<Page<Row>> {
  return paginateLargeRows(call, query, input, { ...listing, toRows: (entities) => entities.map(toRow) });
}

/** For rows that may not all fit in a page. `toRows` gives as many of the first ones as do, and at least one. */
export async function paginateLargeRows<Entity extends { id: string }, Row, Key extends string>(
  call: Call,
  query: Select<Entity>,
  { sort, limit, cursor }: ListInput<NoInfer<Key>>,
  { sorts, avoidMergeJoins, toRows }: Listing<Key> & { toRows: (entities: Entity[]) => Promise<Row[]> | Row[] },
): Promise<Page<Row>> {
  if (call.changesWanted?.ofRecords) keepToChanges(call, query, `${query.alias}.updated_at`);
  keepToCustomFilters(call, query);
  const descending = sort.startsWith('-');
  const key = sorts[sort.replace(/^-/, '') as Key];
  const id = `${query.alias}.id`;
  const [direction, beyond] = descending ? (['DESC', '<'] as const) : (['ASC', '>'] as const);

  const page = query
    .clone()
    .orderBy(key, direction)
    .addOrderBy(id, direction)
    .limit(limit + 1);
  if (cursor) {
    // The first condition is implied, but lets an index serve a key from a joined table.
    const after = `${key} ${beyond}= :afterKey AND (${key}, ${id}) ${beyond} (:afterKey, :afterId)`;
    page.andWhere(after, readCursor(cursor, sort));
  }

  const run = <Result>(read: (db: EntityManager) => Promise<Result>): Promise<Result> =>
    avoidMergeJoins ? withoutMergeJoins(call, read) : read(call.db);
  const [{ entities, keys }, total] = await Promise.all([
    run((db) => readPage(db, page, key)).catch((error: unknown) => {
      // Class 22 is a value that its column's type can't hold.
      throw cursor && codeOf(error).startsWith('22') ? brokenCursor() : error;
    }),
    call.rowsOnly ? 0 : run((db) => countRows(db, query)),
  ]);
  const items = await toRows(entities.slice(0, limit));
  const more = entities.length > items.length;
  const next = JSON.stringify([sort, keys[items.length - 1], entities[items.length - 1]?.id]);

  return {
    items,
    nextCursor: more ? Buffer.from(next).toString('base64url') : null,
    total: call.rowsOnly || (!more && !cursor) ? items.length : total,
  };
}

/** One page of rows that were worked out and not stored, and so have no key to go on from. */
export function paginateInMemory<Row>(rows: Row[], { sort, limit, cursor }: ListInput): Page<Row> {
  const start = cursor ? Number(readCursor(cursor, sort).afterKey) : 0;
  if (!Number.isInteger(start) || start < 0) throw brokenCursor();
  const end = start + limit;
  return {
    items: (sort.startsWith('-') ? rows.toReversed() : rows).slice(start, end),
    nextCursor: end < rows.length ? Buffer.from(JSON.stringify([sort, String(end), ''])).toString('base64url') : null,
    total: rows.length,
  };
}
