/** An INSERT, UPDATE or DELETE whose text holds no values. */
export interface Write {
  table: string;
  sql: string;
  values: unknown[];
  /** It only adds rows, and each of its values is a list with an entry for each row. */
  appends?: boolean;
}

/** Moves $1, $2 and so on past the values that come before them in a joint statement. */
export function renumbered(sql: string, valuesBefore: number): string {
  return sql.replace(/\$(\d+)/g, (_, number: string) => `$${valuesBefore + Number(number)}`);
}

/** In it, no write sees what another wrote. */
export function statementOf(writes: readonly Write[]): [text: string, values: unknown[]] {
  const values: unknown[] = [];
  const steps = writes.map((write, index) => {
    const before = values.push(...write.values) - write.values.length;
    return `write_${index} AS (${renumbered(write.sql, before)})`;
  });
  return [`WITH ${steps.join()} SELECT`, values];
}
