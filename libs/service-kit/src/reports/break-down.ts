import { type Input, inWords, type Narrowing, NONE, type Output, type Report } from '@fairlead/contracts';
import { minorUnitOf } from '@fairlead/money';
import type { ObjectLiteral } from 'typeorm';
import { filter, search, type Select } from '../lists/filters';
import type { Call } from '../work/call';
import type { ReportSource } from './report-source';
import { over, summedRows } from './rows';

export interface Grouping<Filter = string> {
  /** What the facts of one row share. */
  key: string;
  /** An aggregate, such as `min(vendor_name)`. */
  name: string;
  /** The name of the row whose key is null. */
  none?: string;
  /** The filter that narrows the report to one key. */
  filter?: Filter;
}

type Groupings<In, By> = Record<Exclude<By, 'month'> & string, Grouping<keyof In>> & Record<string, Grouping<keyof In>>;
type RowFields<Out> = Out extends { items: (infer Row)[] } ? Exclude<keyof Row, 'id' | 'name'> : never;

export interface Breakdown<Op extends Report> {
  /** What the caller may see. A report that can be grouped by month takes their column `date` for its days. */
  facts: Select;
  /** One for each value of `by`. Any other only serves its filter. */
  groupings: Groupings<Input<Op>, Input<Op>['by']>;
  /** The aggregate of each figure and particular. */
  sums: { [Field in RowFields<Output<Op>>]: string };
  searched: readonly string[];
}

interface Asked extends Record<string, unknown> {
  by: string;
  q?: string;
}

export const MONTH = "to_char(date, 'YYYY-MM')";
const BY_MONTH: Grouping = { key: MONTH, name: MONTH };

/** Facts from a statement of their own, under the alias `fact`. It may use `:baseCurrency`, and its `:places`. */
export function factsFrom({ db, caller }: Call, sql: string, parameters: ObjectLiteral = {}): Select {
  const { baseCurrency } = caller.company;
  return db
    .createQueryBuilder()
    .from(`(${sql})`, 'fact')
    .setParameters({ baseCurrency, places: minorUnitOf(baseCurrency), ...parameters });
}

/** Facts that were worked out in code, or came from other services. `columns` gives their names and types in SQL. */
export function factsAmong(call: Call, rows: readonly object[], columns: string): Select {
  const sql = `SELECT * FROM json_to_recordset(CAST(:rows AS json)) AS given (${columns})`;
  return factsFrom(call, sql, { rows: JSON.stringify(rows) });
}

function narrow(facts: Select, { key }: Grouping, id: unknown): void {
  if (id === NONE) facts.andWhere(`${key} IS NULL`);
  // Keys that are words are in lower case, so that two spellings of a category are one row.
  else filter(facts, { [`${key} = :value`]: String(id).toLowerCase() });
}

function nameOf({ key, name, none = 'None' }: Grouping): string {
  return `CAST(CASE WHEN ${key} IS NULL THEN '${none}' ELSE coalesce(${name}, '') END AS label)`;
}

function selecting(facts: Select, columns: Record<string, string>): Select {
  return facts.clone().select(Object.entries(columns).map(([field, sql]) => `${sql} AS "${field}"`));
}

/** Sums a report's facts by the grouping that was asked for, by month, and in all. */
export function breakDown<Op extends Report>(
  call: Call,
  { report }: Op,
  input: Input<Op>,
  breakdown: Breakdown<NoInfer<Op>>,
): ReportSource<Op> {
  const asked = input as Asked;
  const { facts, searched } = breakdown;
  const groupings = breakdown.groupings as Record<string, Grouping>;
  const sums = Object.entries<string>(breakdown.sums);
  const isDated = report.columns.some(({ by }) => by?.includes('month'));

  search(facts, asked.q, searched);
  if (isDated) filter(facts, { 'date >= :value': asked.from, 'date <= :value': asked.to });
  const narrowing = Object.entries(groupings).flatMap(([label, grouping]) => {
    const id = grouping.filter && asked[grouping.filter];
    return id ? [{ label: inWords(label), filter: grouping.filter ?? '', grouping, id }] : [];
  });
  for (const { grouping, id } of narrowing) narrow(facts, grouping, id);

  const grouping = groupings[asked.by] ?? BY_MONTH;
  const isAbsent = (name: string): boolean =>
    report.columns.some(({ field, by }) => field === name && by?.includes(asked.by) === false);
  const rows = selecting(facts, {
    id: `coalesce(CAST(${grouping.key} AS text), '${NONE}')`,
    name: nameOf(grouping),
    ...Object.fromEntries(sums.map(([field, sql]) => [field, isAbsent(field) ? 'NULL' : sql])),
  }).groupBy(grouping.key);

  const totalsAndMonths = selecting(facts, {
    month: isDated ? MONTH : 'NULL',
    ...Object.fromEntries(sums.filter(([name]) => report.totals.some(({ field }) => field === name))),
    ...Object.fromEntries(narrowing.map(({ filter, grouping }) => [`${filter} name`, grouping.name])),
  }).groupBy(isDated ? `ROLLUP (${MONTH})` : '()');

  async function summary(): Promise<object> {
    const [totals = {}, ...months] = await over(call, totalsAndMonths)
      .select('*')
      .orderBy('month', 'ASC', 'NULLS FIRST')
      .getRawMany<Record<string, string | null>>();
    const narrowedTo = narrowing.map(({ label, filter, grouping, id }): Narrowing => {
      const name = id === NONE ? grouping.none : totals[`${filter} name`];
      return { filter, label, name: name ?? 'None that matches' };
    });
    return { totals, months, narrowedTo };
  }
  return { rows: summedRows(call, rows), summary: summary as ReportSource<Op>['summary'] };
}
