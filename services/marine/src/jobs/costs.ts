import { type JobCost, type JobCostRow, pages } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { type Context, printedDay, printedFigure } from '@fairlead/service-kit';

export interface Cost extends JobCost, JobCostRow {
  /** For fuel: the job's share of the day's burn, and whether there was a price to cost it at. */
  litres: string;
  isPriced: boolean;
}

type Found = Pick<Cost, 'id' | 'jobId' | 'jobNumber' | 'assetId' | 'assetName' | 'date'>;

interface Posted extends Found, Pick<Cost, 'kind' | 'amount' | 'page'> {
  number: string;
}

interface Burn extends Found {
  logId: string;
  burnt: string;
  minutes: number;
  loggedMinutes: number;
  pricedLitres: string;
  pricedValue: string;
}

const OF_THE_JOBS = 'job.id = ANY($1) AND date <= $2 ORDER BY date DESC, 1 LIMIT $3';

/** A day's burn is shared among its jobs by their minutes, and costed at the average price received up to that day. */
function costOfBurn(burn: Burn, currency: string): Cost {
  const { burnt, minutes, loggedMinutes, pricedLitres, pricedValue, assetName, date } = burn;
  const litres = decimal(burnt).times(minutes).dividedBy(loggedMinutes);
  const isPriced = !decimal(pricedLitres).isZero();
  return {
    ...burn,
    kind: 'fuel',
    page: pages.jobLog(burn.logId),
    description: `${printedFigure(litres.toFixed(0))} L of fuel burnt by ${assetName ?? ''} on ${printedDay(date)}`,
    litres: plain(litres.toDecimalPlaces(3)),
    isPriced,
    amount: toAmount(isPriced ? litres.times(pricedValue).dividedBy(pricedLitres) : '0', currency),
  };
}

function describePosted({ kind, number }: Posted): string {
  return `${kind === 'parts' ? 'Parts' : 'Services'}, ${number}`;
}

/** What some jobs have cost up to a day, the latest first. With no limit, all of it. */
export async function costsOf(
  { db, caller }: Context,
  jobIds: readonly string[],
  through: string,
  limit: number | null = null,
): Promise<Cost[]> {
  // An issue or a receipt is one cost with its returns, so that what came back is never recharged.
  const posted = await db.query<Posted[]>(
    `SELECT cost.id, job.id AS "jobId", job.number AS "jobNumber", asset_id AS "assetId", asset.name AS "assetName",
       to_char(date, 'YYYY-MM-DD') AS date, kind, amount, document_number AS number, document_page AS page
     FROM (
       SELECT DISTINCT ON (origin_id) origin_id AS id, job_id, asset_id, date, kind, document_number, document_page,
         sum(amount) OVER (PARTITION BY origin_id) AS amount
       FROM job_costs WHERE job_id = ANY($1) ORDER BY origin_id, job_costs.id
     ) AS cost JOIN jobs AS job ON job.id = job_id LEFT JOIN copied_names AS asset ON asset.id = asset_id
     WHERE amount <> 0 AND ${OF_THE_JOBS}`,
    [jobIds, through, limit],
  );
  // A share's own id may change while its log is a draft, and billing must know this cost again.
  const burns = await db.query<Burn[]>(
    `SELECT CAST(md5(concat(log.id, job.id)) AS uuid) AS id, job.id AS "jobId", job.number AS "jobNumber",
       asset_id AS "assetId", asset_name AS "assetName", to_char(date, 'YYYY-MM-DD') AS date, log.id AS "logId",
       fuel ->> 'burnt' AS burnt, tank ->> 'pricedLitres' AS "pricedLitres", tank ->> 'pricedValue' AS "pricedValue",
       minutes, (SELECT sum(CAST(each ->> 'minutes' AS integer))::int FROM jsonb_array_elements(activities) AS each)
         AS "loggedMinutes"
     FROM log_shares JOIN job_logs AS log ON log.id = document_id JOIN jobs AS job ON job.id = job_id
     WHERE log.status IN ('approved', 'invoiced') AND minutes > 0 AND fuel ->> 'burnt' <> '0' AND ${OF_THE_JOBS}`,
    [jobIds, through, limit],
  );

  const costs = [
    ...posted.map((cost): Cost => ({ ...cost, description: describePosted(cost), litres: '0', isPriced: true })),
    ...burns.map((burn) => costOfBurn(burn, caller.company.baseCurrency)),
  ];
  return costs.sort((a, b) => b.date.localeCompare(a.date)).slice(0, limit ?? undefined);
}
