import type { Trend, TrendDays } from '@fairlead/contracts';
import { filter } from '../lists/filters';
import { withinReach } from '../lists/reach-filters';
import type { Call } from '../work/call';
import { factsFrom, MONTH } from './break-down';
import { over } from './rows';
import { sumOf } from './sums';

/** Sums one column of the facts that the caller may see. Days come first, since naming a month costs more than a sum. */
export async function sumByMonth(call: Call, sql: string, column: string, { from, to }: TrendDays): Promise<Trend> {
  const days = factsFrom(call, sql)
    .select(['date', `sum(${column}) AS figure`])
    .groupBy('date');
  withinReach(days, call.caller, 'fact');
  filter(days, { 'date >= :value': from, 'date <= :value': to });

  const months = await over(call, days)
    .select([`${MONTH} AS month`, `${sumOf('figure')} AS figure`])
    .groupBy('month')
    .orderBy('month')
    .getRawMany<Trend['months'][number]>();
  return { months };
}
