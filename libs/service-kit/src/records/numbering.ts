import type { UnitOfWork } from '../work/unit-of-work';

/** The next number, such as PO-2026-00001. The series stays locked until commit, so it has no gaps. */
export async function nextNumber(work: UnitOfWork, prefix: string, date: string): Promise<string> {
  const year = date.slice(0, 4);
  const [{ next }] = await work.db.query<[{ next: number }]>(
    `INSERT INTO number_series AS series VALUES ($1, $2, 1)
     ON CONFLICT (prefix, year) DO UPDATE SET last_number = series.last_number + 1
     RETURNING last_number AS next`,
    [prefix, year],
  );
  return `${prefix}-${year}-${String(next).padStart(5, '0')}`;
}
