import { type Caller, isLimited } from '@fairlead/contracts';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

export type Select<Row extends ObjectLiteral = ObjectLiteral> = SelectQueryBuilder<Row>;

const MAX_SEARCH_WORDS = 8;

/** Adds each condition whose value was given. A condition names its value `:value`. */
export function filter(query: Select, conditions: Record<string, unknown>): void {
  for (const [condition, value] of Object.entries(conditions)) {
    if (value === undefined) continue;
    const name = `filter${Object.keys(query.getParameters()).length}`;
    query.andWhere(`(${condition.replaceAll(':value', `:${name}`)})`, { [name]: value });
  }
}

/** Keeps the rows in which each word stands in one of the columns. */
export function search(query: Select, words: string | undefined, columns: readonly string[]): void {
  const anyColumn = columns.map((column) => `${column} ILIKE :value`).join(' OR ');
  for (const word of words?.split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS) ?? []) {
    filter(query, { [anyColumn]: `%${word.replace(/[\\%_]/g, '\\$&')}%` });
  }
}

/** Keeps a limited caller to their divisions. Rows with no division are hidden from them, unless `shared`. */
export function withinDivisions(query: Select, caller: Caller, column: string, { shared = false } = {}): void {
  if (!isLimited(caller)) return;
  filter(query, { [`${column} = ANY(:value)${shared ? ` OR ${column} IS NULL` : ''}`]: caller.divisionIds });
}
