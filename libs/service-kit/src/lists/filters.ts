import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

export type Select<Row extends ObjectLiteral = ObjectLiteral> = SelectQueryBuilder<Row>;

const MAX_SEARCH_WORDS = 8;

/** Adds each condition whose value was given. A condition names its value `:value`. */
export function filter(query: Select, conditions: Record<string, unknown>): void {
  for (const [condition, value] of Object.entries(conditions)) {
    if (value !== undefined) addCondition(query, condition, 'filter', value);
  }
}

function addCondition(query: Select, condition: string, prefix: 'filter' | 'searchWord', value: unknown): void {
  const name = `${prefix}${Object.keys(query.getParameters()).length}`;
  query.andWhere(`(${condition.replaceAll(':value', `:${name}`)})`, { [name]: value });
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
    addCondition(query, anyColumn, 'searchWord', `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  }
}

/** Gives each word of a query's search one more place to stand. The builder has no method that changes a condition. */
export function widenSearch(query: Select, condition: string): void {
  for (const where of query.expressionMap.wheres) {
    if (typeof where.condition !== 'string') continue;
    const [word] = /:searchWord\d+/.exec(where.condition) ?? [];
    if (word) where.condition = `(${where.condition} OR ${condition.replaceAll(':value', word)})`;
  }
}
