import { formatNumber, numberFormatOf } from '@fairlead/contracts';
import { prepared } from '../database/prepared';
import type { UnitOfWork } from '../work/unit-of-work';

const EVERY_YEAR = 0;

/**
 * The next number of a series, such as PO-2026-00001, in the company's format. The count belongs to the prefix, so no
 * change of format repeats a number. It stays locked until commit, so it has no gaps.
 */
export async function nextNumber(
  work: UnitOfWork,
  series: string,
  date: string,
  numbering = work.caller.company.numbering,
): Promise<string> {
  const format = numberFormatOf(numbering, series);
  const year = date.slice(0, 4);
  const [{ next }] = await work.db.query<[{ next: number }]>(
    prepared(`INSERT INTO number_series AS series VALUES ($1, $2, 1)
     ON CONFLICT (prefix, year) DO UPDATE SET last_number = series.last_number + 1
     RETURNING last_number AS next`),
    [format.prefix, format.yearly ? year : EVERY_YEAR],
  );
  return formatNumber(format, year, next);
}
