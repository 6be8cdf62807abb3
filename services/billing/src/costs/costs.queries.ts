import {
  type CostRow,
  costs,
  type CostToDate,
  type Input,
  type JobAccount,
  type JobCostRow,
  type JobMargin,
  MAX_MARGIN_ROWS,
  toHttpCall,
} from '@fairlead/contracts';
import { decimal, plain, sum, toAmount } from '@fairlead/money';
import { type Call, filter, Handles, summedRows, sumOf } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from './catching-up';
import { COST_LINES, costFacts, INVOICED_ON, IS_WITHIN } from './cost-lines';
import { asCostRows } from './cost-rows';

type Costs = typeof costs;

/**
 * A row for each job and each customer who was invoiced for it. What is on no invoice yet has a row with no customer,
 * since it goes where the job goes. Every job has that one.
 */
const JOB_ACCOUNTS = `
  SELECT job.id AS "jobId", customer_id AS "customerId", ${sumOf('-amount', "account = 'revenue'")} AS revenue,
         ${sumOf('amount', "cost_kind NOT IN ('parts', 'fuel')")} AS services,
         ${sumOf('amount', "cost_kind = 'parts'")} AS parts, ${sumOf('amount', "cost_kind = 'fuel'")} AS fuel,
         ${sumOf('burnt')} AS "fuelBurnt", ${sumOf('unpriced')} AS "fuelUnpriced"
  FROM unnest(CAST($1 AS uuid[])) AS job (id),
  LATERAL (
    SELECT CASE account WHEN 'revenue' THEN party_id ELSE (SELECT customer_id FROM contracts WHERE id = ${INVOICED_ON}) END AS customer_id,
           account, cost_kind, amount, 0 AS burnt, 0 AS unpriced
    FROM postings AS posting WHERE job_id = job.id AND (account = 'revenue' OR cost_kind IS NOT NULL)
    UNION ALL
    SELECT NULL, NULL, NULL, 0, ${sumOf('round(litres, 3)')}, ${sumOf('round(litres, 3)', 'price IS NULL')}
    FROM copied_logs, jsonb_to_recordset(shares) AS share ("jobId" uuid, litres numeric)
    WHERE job_ids @> ARRAY[job.id] AND share."jobId" = job.id
  ) AS entry
  GROUP BY job.id, customer_id`;

function toJobCost({ kind, description, documentNumber, ...row }: CostRow, currency: string): JobCostRow {
  return {
    ...row,
    kind: kind === 'parts' || kind === 'fuel' ? kind : 'service',
    description: `${description}, ${documentNumber}`,
    amount: toAmount(row.amount, currency),
  };
}

@Controller()
export class CostQueries {
  @Handles(costs.ofAsset)
  async ofAsset({ id }: Input<Costs['ofAsset']>, call: Call): Promise<CostToDate> {
    await catchUpOnCosts(call);
    const lines = costFacts(call, COST_LINES).where("heading = 'maintenance'");
    filter(lines, { [IS_WITHIN]: id });
    const kinds = await lines
      .select(['kind', 'sum(amount) AS amount'])
      .groupBy('kind')
      .getRawMany<Pick<CostRow, 'kind' | 'amount'>>();
    const costOf = (wanted?: CostRow['kind']): string =>
      toAmount(
        sum(kinds.filter(({ kind }) => kind === (wanted ?? kind)).map(({ amount }) => amount)),
        call.caller.company.baseCurrency,
      );
    return {
      labour: costOf('labour'),
      outside: costOf('outside'),
      parts: costOf('parts'),
      services: costOf('services'),
      total: costOf(),
    };
  }

  @Handles(costs.ofJobs)
  async ofJobs({ jobIds }: Input<Costs['ofJobs']>, call: Call): Promise<JobAccount[]> {
    await catchUpOnCosts(call);
    return call.db.query(JOB_ACCOUNTS, [jobIds]);
  }

  @Handles(costs.ofJob)
  async ofJob({ id }: Input<Costs['ofJob']>, call: Call): Promise<JobMargin> {
    const accounts = await this.ofJobs({ jobIds: [id] }, call);
    const total = (field: Exclude<keyof JobAccount, 'jobId' | 'customerId'>): string =>
      plain(sum(accounts.map((account) => account[field])));
    const [revenue, services, parts, fuel] = [total('revenue'), total('services'), total('parts'), total('fuel')];
    const { baseCurrency } = call.caller.company;
    const lines = costFacts(call, COST_LINES).where('job_id = :id', { id });
    const paging = { sort: '-date', limit: MAX_MARGIN_ROWS } as const;
    const {
      items,
      total: costCount,
      nextCursor: cursor,
    } = await summedRows(call, asCostRows(lines, call.caller)).page(paging);
    return {
      fuelBurnt: total('fuelBurnt'),
      fuelUnpriced: total('fuelUnpriced'),
      revenue: toAmount(revenue, baseCurrency),
      services: toAmount(services, baseCurrency),
      parts: toAmount(parts, baseCurrency),
      fuel: toAmount(fuel, baseCurrency),
      margin: toAmount(decimal(revenue).minus(sum([services, parts, fuel])), baseCurrency),
      costs: (items as CostRow[]).map((row) => toJobCost(row, baseCurrency)),
      costCount,
      moreCosts: cursor && toHttpCall(costs.rows, { jobId: id, ...paging, cursor }).url,
    };
  }
}
