import { isLimited, isLimitedToVessels, type Limits } from '@fairlead/contracts';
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
type Searched = string | { key: string; table: string; columns: readonly string[] };

function holdingWord(searched: readonly Searched[]): string {
  const conditionOn = (each: Searched): string =>
    typeof each === 'string'
      ? `${each} ILIKE :value`
      : `${each.key} = ANY(ARRAY(SELECT id FROM ${each.table} WHERE ${holdingWord(each.columns)}))`;
  return searched.map(conditionOn).join(' OR ');
}

/** The code and the name of the master that a key points at. */
export function masterAt(key: string, table: string): Searched {
  return { key, table, columns: ['code', 'name'] };
}

/** Keeps the rows in which each word stands in one of the columns. */
export function search(query: Select, words: string | undefined, columns: readonly Searched[]): void {
  const anyColumn = holdingWord(columns);
  for (const word of words?.split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS) ?? []) {
    filter(query, { [anyColumn]: `%${word.replace(/[\\%_]/g, '\\$&')}%` });
  }
}

export function unlessEmpty(ids: string[]): string[] | undefined {
  return ids.length > 0 ? ids : undefined;
}

/**
 * Keeps a limited caller to their divisions and vessels, on an alias that has `division_id` and `vessel_asset_id`.
 * It lists what `reachOf` lets them open.
 */
export function withinReach(query: Select, caller: Limits, alias: string, { shared = false } = {}): void {
  const orShared = shared ? ` OR ${alias}.division_id IS NULL` : '';
  filter(query, {
    [`${alias}.division_id = ANY(:value)${orShared}`]: unlessEmpty(caller.divisionIds),
    [`${alias}.vessel_asset_id = ANY(:value)`]: unlessEmpty(caller.vesselAssetIds),
  });
}

/** The same for records of several divisions and vessels, given as two arrays. A null array is everyone's. */
export function withinSharedReach(query: Select, caller: Limits, divisions: string, vessels: string): void {
  filter(query, {
    [`${divisions} IS NULL OR ${divisions} && :value`]: unlessEmpty(caller.divisionIds),
    [`${vessels} IS NULL OR ${vessels} && :value`]: unlessEmpty(caller.vesselAssetIds),
  });
}

/**
 * The same for records that belong to no vessel. Those with no division are hidden from a limited caller, unless
 * `shared`. They are all that one who is limited to vessels sees.
 */
export function withinDivisions(query: Select, caller: Limits, column: string, { shared = false } = {}): void {
  if (!isLimited(caller)) return;
  const open = isLimitedToVessels(caller) ? [] : caller.divisionIds;
  filter(query, { [`${column} = ANY(:value)${shared ? ` OR ${column} IS NULL` : ''}`]: open });
}
