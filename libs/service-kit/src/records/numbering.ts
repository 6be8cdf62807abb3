import { formatNumber, type NumberFormat, numberFormatOf, type NumberSeries } from '@fairlead/contracts';
import type { EntityManager } from 'typeorm';
import { queryPrepared } from '../database/prepared';
import type { UnitOfWork } from '../work/unit-of-work';

const EVERY_YEAR = 0;

type Series = [prefix: string, year: number];

export interface NumberSource {
  next(format: NumberFormat, year: string): Promise<string>;
}

/** The count belongs to the prefix, so no change of format repeats a number. */
export function seriesOf({ prefix, yearly }: NumberFormat, year: string): Series {
  return [prefix, yearly ? Number(year) : EVERY_YEAR];
}

export async function countOn(db: EntityManager, series: Series): Promise<number> {
  const [{ next }] = await queryPrepared<[{ next: number }]>(
    db,
    `INSERT INTO number_series AS series VALUES ($1, $2, 1)
     ON CONFLICT (prefix, year) DO UPDATE SET last_number = series.last_number + 1
     RETURNING last_number AS next`,
    series,
  );
  return next;
}

/**
 * The next number of a series, such as PO-2026-00001, in the company's format. The series stays locked until commit,
 * so it has no gaps.
 */
export async function nextNumber(
  work: UnitOfWork,
  series: NumberSeries,
  date: string,
  numbering = work.caller.company.numbering,
): Promise<string> {
  const format = numberFormatOf(numbering, series);
  const year = date.slice(0, 4);
  return (
    work.numberSource?.next(format, year) ?? formatNumber(format, year, await countOn(work.db, seriesOf(format, year)))
  );
}
