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

/** A column, or some columns of the row that a key points at. No index serves an OR that spans a join. */
type SearchColumn = string | { key: string; table: string; columns: readonly string[] };

function containsWord(searched: readonly SearchColumn[]): string {
  const conditionOn = (each: SearchColumn): string =>
    typeof each === 'string'
      ? `${each} ILIKE :value`
      : `${each.key} = ANY(ARRAY(SELECT id FROM ${each.table} WHERE ${containsWord(each.columns)}))`;
  return searched.map(conditionOn).join(' OR ');
}

/** The code and the name of the master that a key points at. */
export function codeAndNameAt(key: string, table: string): SearchColumn {
  return { key, table, columns: ['code', 'name'] };
}

/** Keeps the rows in which each word stands in one of the columns. */
export function search(query: Select, words: string | undefined, columns: readonly SearchColumn[]): void {
  const anyColumn = containsWord(columns);
  for (const word of words?.split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS) ?? []) {
    filter(query, { [anyColumn]: `%${word.replace(/[\\%_]/g, '\\$&')}%` });
  }
}
