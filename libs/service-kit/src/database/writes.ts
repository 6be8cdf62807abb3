import type { EntityManager } from 'typeorm';
import { queryPrepared } from './prepared';

/** An INSERT or UPDATE whose text holds no values. */
export interface Write {
  sql: string;
  values: unknown[];
}

/** Makes one statement, and so one round trip, of writes to different tables. None sees what another wrote. */
export async function writeTogether(db: EntityManager, writes: readonly Write[]): Promise<void> {
  if (writes.length === 0) return;

  const values: unknown[] = [];
  const steps = writes.map((write, index) => {
    const before = values.push(...write.values) - write.values.length;
    return `write_${index} AS (${write.sql.replace(/\$(\d+)/g, (_, number: string) => `$${before + Number(number)}`)})`;
  });
  await queryPrepared(db, `WITH ${steps.join()} SELECT`, values);
}
