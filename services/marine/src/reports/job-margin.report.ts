import { costs, fleetReports, type Input, type JobAccount } from '@fairlead/contracts';
import {
  askForPart,
  breakDown,
  byDivision,
  type Call,
  distinctCountOf,
  factsFrom,
  filter,
  percentOf,
  Reports,
  type ReportSource,
  type Select,
  sumOf,
  unlessEmpty,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { jobMargin } = fleetReports;

const JOBS_ASKED_ABOUT_AT_ONCE = 500;
const MARGIN = 'revenue - services - parts - fuel';

/**
 * As on a job's own page. What was invoiced stays with its customer when the job moves to another. A cancelled job, or
 * a former customer, is left out unless something was earned or spent.
 */
const MARGINS = `
  SELECT * FROM (
    SELECT job.id AS job_id, job.number, job.title, job.status, job.division_id, coalesce("customerId", job.customer_id) AS customer_id,
           job.status <> 'cancelled' AND "customerId" IS NULL AS is_present,
           customer.name AS customer_name, account.*
    FROM json_to_recordset(CAST(:accounts AS json))
      AS account ("jobId" uuid, "customerId" uuid, revenue numeric, services numeric, parts numeric, fuel numeric, "fuelUnpriced" numeric)
    JOIN jobs AS job ON job.id = account."jobId"
    LEFT JOIN copied_names AS customer ON customer.id = coalesce("customerId", job.customer_id)
  ) AS figures
  WHERE is_present OR (revenue, services, parts, fuel) <> (0, 0, 0, 0)`;

function booksBeyond(column: string): string {
  return `EXISTS (SELECT FROM bookings WHERE document_id = job.id AND (${column} = ANY(:value)) IS NOT TRUE)`;
}

/** A limited user gets the figures only of jobs that are wholly theirs. */
function jobsWanted({ db, caller }: Call, { from, to, status }: Input<typeof jobMargin>): Select {
  const { divisionIds, vesselAssetIds } = caller;
  const jobs = db.createQueryBuilder().from('jobs', 'job').select('job.id', 'id');
  filter(jobs, {
    [`job.division_id = ANY(:value) AND NOT ${booksBeyond('division_id')}`]: unlessEmpty(divisionIds),
    [`job.vessel_asset_ids && :value AND NOT ${booksBeyond('vessel_asset_id')}`]: unlessEmpty(vesselAssetIds),
    'job.ends_on >= :value': from,
    'job.starts_on <= :value': to,
    'job.status = :value': status,
  });
  return jobs;
}

async function accountsOf(call: Call, jobs: Select): Promise<JobAccount[]> {
  const ids = (await jobs.getRawMany<{ id: string }>()).map(({ id }) => id);
  const accounts: JobAccount[] = [];
  for (let at = 0; at < ids.length; at += JOBS_ASKED_ABOUT_AT_ONCE) {
    const jobIds = ids.slice(at, at + JOBS_ASKED_ABOUT_AT_ONCE);
    accounts.push(...(await askForPart(call, "The jobs' revenue and cost", costs.ofJobs, { jobIds })));
  }
  return accounts;
}

@Controller()
export class JobMarginReport {
  @Reports(jobMargin)
  async jobMargin(input: Input<typeof jobMargin>, call: Call): Promise<ReportSource<typeof jobMargin>> {
    const accounts = await accountsOf(call, jobsWanted(call, input));
    return breakDown(call, jobMargin, input, {
      facts: factsFrom(call, MARGINS, { accounts: JSON.stringify(accounts) }),
      searched: ['number', 'title', 'customer_name'],
      groupings: {
        job: { key: 'job_id', name: 'min(number)' },
        customer: { key: 'customer_id', name: 'min(customer_name)', filter: 'customerId' },
        division: byDivision,
      },
      sums: {
        jobs: distinctCountOf('job_id'),
        revenue: sumOf('revenue'),
        services: sumOf('services'),
        parts: sumOf('parts'),
        fuel: sumOf('fuel'),
        margin: sumOf(MARGIN),
        marginRate: percentOf(`sum(${MARGIN})`, 'sum(revenue)'),
        unpricedLitres: sumOf('"fuelUnpriced"'),
        title: 'min(title)',
        customerName: "string_agg(DISTINCT customer_name, ', ')",
        status: 'min(status)',
      },
    });
  }
}
