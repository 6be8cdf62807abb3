import { after, type Call } from '@fairlead/service-kit';
import { WHEREABOUTS } from '../costs/cost-lines';

/** From the first day of one month to the last day of the same or a later one. */
export interface WholeMonths {
  first: string;
  last: string;
}

const MONTH = "CAST(date_trunc('month', date) AS date)";

const FIND_MONTHS_OF_MOVES = `
  WITH moved AS (DELETE FROM month_changes WHERE month IS NULL RETURNING place_id)
  INSERT INTO month_changes (month)
  SELECT ${MONTH} FROM postings WHERE job_id = ANY(ARRAY(SELECT place_id FROM moved))
  UNION SELECT ${MONTH} FROM postings WHERE cost_kind IS NOT NULL AND asset_id = ANY(ARRAY(SELECT place_id FROM moved))
  UNION SELECT month FROM month_sums WHERE EXISTS (SELECT FROM moved WHERE place_id IS NULL)`;

/** One statement, and so one snapshot: a line that it does not see leaves its change for the next reader. */
const SUM_AGAIN = `
  WITH taken AS (DELETE FROM month_changes WHERE month BETWEEN $1 AND $2 RETURNING month),
    changed AS (SELECT DISTINCT month FROM taken),
    dropped AS (DELETE FROM month_sums WHERE month IN (SELECT month FROM changed))
  INSERT INTO month_sums (month, account, account_id, division_id, vessel_asset_id, debit, credit)
  SELECT month, posting.account, posting.account_id, ${WHEREABOUTS.division}, ${WHEREABOUTS.vessel},
    sum(greatest(amount, 0)), sum(greatest(-amount, 0))
  FROM changed JOIN LATERAL (
    SELECT * FROM postings WHERE date >= month AND date < month + interval '1 month' AND NOT internal OFFSET 0
  ) AS posting ON true ${WHEREABOUTS.joins}
  GROUP BY 1, 2, 3, 4, 5`;

const firstOfItsMonth = (day: string): string => `${day.slice(0, 7)}-01`;

export function wholeMonthsIn(from: string, to: string): WholeMonths | undefined {
  const first = from === firstOfItsMonth(from) ? from : after(firstOfItsMonth(from), { months: 1 });
  const endsAMonth = after(to, { days: 1 }).slice(0, 7) !== to.slice(0, 7);
  const last = endsAMonth ? to : after(firstOfItsMonth(to), { days: -1 });
  return first <= last ? { first, last } : undefined;
}

/** Brings `month_sums` up to date for some months. Those who post never wait for it. */
export async function sumChangedMonths(call: Call, { first, last }: WholeMonths): Promise<void> {
  const changes = await call.db.query<unknown[]>(
    'SELECT 1 FROM month_changes WHERE month IS NULL OR month BETWEEN $1 AND $2 LIMIT 1',
    [first, last],
  );
  if (changes.length === 0) return;
  await call.commit([], async (work) => {
    await work.lockName('month-sums');
    await work.db.query(FIND_MONTHS_OF_MOVES);
    await work.db.query(SUM_AGAIN, [first, last]);
  });
}
