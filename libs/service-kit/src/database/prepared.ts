import { Client } from 'pg';

/** A plan that was made for a small table must not outlive it, as it would within one long import. */
const PLANS_LAST_MS = 10_000;

const names = new Map<string, string>();

/**
 * Marks a statement that each connection parses once and plans rarely, which for a look-up by key is most of its cost.
 * Its text must hold no values, and must name the columns that it returns, since a migration may add to them. A list
 * is better planned afresh for its filters.
 */
export function prepared(sql: string): string {
  if (!names.has(sql)) names.set(sql, `s${names.size}`);
  return sql;
}

/** TypeORM passes on a statement's text alone. This gives those that are marked their names. */
export class PreparingClient extends Client {
  private plannedAt = performance.now();

  override query(...given: unknown[]): never {
    const send = super.query.bind(this) as (...parameters: unknown[]) => Promise<unknown>;
    const [text, values] = given;
    const name = names.get(text as string);
    if (!name) return send(...given) as never;
    if (performance.now() - this.plannedAt < PLANS_LAST_MS) return send({ name, text, values }) as never;

    this.plannedAt = performance.now();
    return send('DISCARD PLANS').then(() => send({ name, text, values })) as never;
  }
}
