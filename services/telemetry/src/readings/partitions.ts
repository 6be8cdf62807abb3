import type { EntityManager } from 'typeorm';

type Partitioned = 'readings' | 'roll_ups';

/** Makes sure that a table has a partition for the month of each time. */
export async function openMonths(db: EntityManager, table: Partitioned, times: Iterable<number>): Promise<void> {
  const days = new Set<number>();
  for (const at of times) days.add(at - (at % 86_400_000));
  const months = new Set([...days].map((day) => `${new Date(day).toISOString().slice(0, 7)}-01`));
  if (months.size > 0) await db.query('SELECT open_month($1, unnest($2::date[]))', [table, [...months]]);
}

/** Drops each month that ended before the time. */
export async function dropMonthsBefore(db: EntityManager, table: Partitioned, at: number): Promise<void> {
  const firstKept = `${table}_${new Date(at).toISOString().slice(0, 7).replace('-', '_')}`;
  const parts = await db.query<{ name: string }[]>(
    'SELECT inhrelid::regclass::text AS name FROM pg_inherits WHERE inhparent = $1::regclass',
    [table],
  );
  for (const { name } of parts.filter((part) => part.name < firstKept)) {
    // Ingest waits behind this lock, so a long reader is not waited for. The job runs again.
    await db.query(`SET LOCAL lock_timeout = '1s'; DROP TABLE ${name}`);
  }
}
