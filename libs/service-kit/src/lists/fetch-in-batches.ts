import type { ObjectLiteral } from 'typeorm';
import type { Call } from '../work/call';
import type { Select } from './filters';

const FETCHED_AT_ONCE = 1000;

/** The query runs once, behind a cursor of the database, and only one batch of its rows is ever in memory. */
export async function* fetchInBatches<Row = ObjectLiteral>({ db }: Call, query: Select): AsyncIterable<Row[]> {
  const [sql, parameters] = query.getQueryAndParameters();
  const runner = db.dataSource.createQueryRunner();
  const fetchBatch = (): Promise<Row[]> => runner.manager.query(`FETCH ${FETCHED_AT_ONCE} FROM exported`);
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
