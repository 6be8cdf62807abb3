import { financialReports, type Input, type Trend, type TrendDays, trends } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  type Call,
  factsFrom,
  Handles,
  idOf,
  Reports,
  type ReportSource,
  sumByMonth,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { revenue } = financialReports;

/** Closed invoices that were imported as history, and so are not in the journal. */
const PAST_EARNINGS = `
  SELECT invoice.date, invoice.division_id, invoice.vessel_asset_id, round(net * exchange_rate, :places),
         invoice.id, number, party_id, customer.name, NULL, NULL, asset_id, coalesce(asset.name, asset_name), NULL, NULL
  FROM invoices AS invoice
  JOIN customers AS customer ON customer.id = invoice.party_id
  LEFT JOIN copied_names AS asset ON asset.id = invoice.asset_id
  WHERE is_history`;

const EARNINGS = `
  SELECT posting.date, posting.division_id, posting.vessel_asset_id, -posting.amount AS amount,
         posting.document_id, posting.document_number,
         posting.party_id, coalesce(customer.name, posting.party_name) AS customer_name,
         posting.contract_id, contract.number || ' ' || contract.title AS contract_name,
         posting.asset_id, coalesce(asset.name, posting.asset_name) AS asset_name,
         posting.job_id, (SELECT number FROM copied_jobs WHERE id = posting.job_id) AS job_number
  FROM postings AS posting
  LEFT JOIN customers AS customer ON customer.id = posting.party_id
  LEFT JOIN contracts AS contract ON contract.id = posting.contract_id
  LEFT JOIN copied_names AS asset ON asset.id = posting.asset_id
  WHERE posting.account = 'revenue'
  UNION ALL ${PAST_EARNINGS}`;

const groupings = {
  customer: { key: 'party_id', name: 'min(customer_name)', filter: 'customerId' },
  contract: { key: 'contract_id', name: 'min(contract_name)', none: 'No contract', filter: 'contractId' },
  vessel: { key: 'asset_id', name: 'min(asset_name)', none: 'No vessel or asset', filter: 'assetId' },
  invoice: { key: 'document_id', name: 'min(document_number)' },
  job: { key: 'job_id', name: 'min(job_number)', none: 'No job', filter: 'jobId' },
  division: byDivision,
} as const;

const NAMES = { customer: 'customer_name', contract: 'contract_name', vessel: 'asset_name' };

@Controller()
export class RevenueReport {
  @Reports(revenue)
  revenue(input: Input<typeof revenue>, call: Call): ReportSource<typeof revenue> {
    const { by } = input;
    const facts = factsFrom(call, EARNINGS);
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, revenue, input, {
      facts,
      searched: by === 'month' || by === 'invoice' ? [...Object.values(NAMES), 'document_number'] : [NAMES[by]],
      groupings,
      sums: {
        revenue: sumOf('amount'),
        recordId: by === 'month' ? 'NULL' : idOf(groupings[by].key),
        date: 'min(date)',
        customerName: 'min(customer_name)',
      },
    });
  }

  @Handles(trends.revenue)
  trend(days: TrendDays, call: Call): Promise<Trend> {
    return sumByMonth(call, EARNINGS, 'amount', days);
  }
}
