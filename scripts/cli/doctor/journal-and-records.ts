import {
  type Feed,
  orderAccountFeed,
  policyFeed,
  stockValueFeed,
  workOrderBillingFeed,
  workRecordFeed,
} from '@fairlead/contracts';
import type { Invariant } from '@fairlead/service-kit';

/** A sum can be checked only while none of its events is on its way. */
function hasHeardAll(service: string, listener: string, { source, recordTypes = [] }: Omit<Feed, 'state'>): string {
  return `NOT EXISTS (
    SELECT FROM ${source}.outbox WHERE record_type IN ('${recordTypes.join("', '")}') AND (position IS NULL OR position >
      coalesce((SELECT position FROM ${service}.listener_positions WHERE listener = '${listener}'), 0)))`;
}

const STOCK_IS_BOOKED = hasHeardAll('billing', 'stock', stockValueFeed);

/** Every cost report sums the journal. These hold the journal to the records that it follows, and the other way round. */
export const journalAndRecords: Invariant[] = [
  {
    name: 'The value of stock, and of stock in transit, is that of its account',
    faults: `
      SELECT format('%s is worth %s, and its account has %s', account, value, booked) AS fault
      FROM (SELECT 'stock' AS account, coalesce(sum(value), 0) AS value FROM inventory.balances
            UNION ALL SELECT 'stock-in-transit', coalesce(sum(in_transit_value), 0) FROM inventory.balances) AS held,
      LATERAL (SELECT coalesce(sum(amount), 0) AS booked FROM billing.postings WHERE account = held.account) AS journal
      WHERE value <> booked AND ${STOCK_IS_BOOKED}`,
  },
  {
    name: 'The parts of each job and asset are what was issued to it, less what came back',
    faults: `
      WITH entries AS (
        SELECT job_id, asset_id, amount AS booked, 0 AS issued FROM billing.postings WHERE cost_kind = 'parts'
        UNION ALL
        SELECT job_id, asset_id, 0, -movement.value FROM inventory.movements AS movement
        LEFT JOIN inventory.stock_reversals AS reversal ON reversal.id = document_id
        LEFT JOIN inventory.issue_returns AS back ON back.id = coalesce(posting_id, document_id)
        JOIN inventory.stock_issues AS issue ON issue.id = coalesce(stock_issue_id, posting_id, document_id)
      )
      SELECT format('%s had %s issued, and the journal has %s',
        coalesce(min(job.number), min(asset.code), 'No job or asset'), sum(issued), sum(booked)) AS fault
      FROM entries LEFT JOIN marine.jobs AS job ON job.id = job_id LEFT JOIN assets.assets AS asset ON asset.id = asset_id
      WHERE ${STOCK_IS_BOOKED} GROUP BY job_id, asset_id HAVING sum(issued) <> sum(booked)`,
  },
  {
    name: 'The labour, outside costs and services on each work order are the sum of its lines in the journal',
    faults: `
      SELECT format('%s shows %s, and the journal has %s', number, shown, coalesce(booked, 0)) AS fault
      FROM (SELECT id, number, labour_cost + coalesce(billed_outside, outside_cost) + coalesce(services, 0) AS shown
            FROM assets.work_orders LEFT JOIN assets.work_order_billing USING (id)) AS work
      LEFT JOIN (SELECT work_order_id AS id, sum(amount) AS booked FROM billing.postings WHERE cost_kind <> 'parts' GROUP BY 1) AS journal USING (id)
      WHERE shown <> coalesce(booked, 0) AND ${hasHeardAll('billing', 'work-records', workRecordFeed)}
        AND ${hasHeardAll('assets', 'work-order-billing', workOrderBillingFeed)}`,
  },
  {
    name: 'Each premium, as typed or as billed, is the sum of its lines in the journal',
    faults: `
      SELECT format('Policy %s costs %s, and the journal has %s', number, due, booked) AS fault
      FROM (SELECT id, number, CASE WHEN withdrawn THEN 0 ELSE coalesce(premium, 0) END AS due FROM assets.insurance_policies) AS policy,
      LATERAL (SELECT coalesce(sum(amount), 0) AS booked FROM billing.postings WHERE source_id = policy.id AND cost_kind = 'insurance') AS journal,
      LATERAL (SELECT sum(amount) AS billed, sum(billed - amount) AS credited FROM billing.bill_matches WHERE record_id = policy.id) AS bills
      WHERE CASE WHEN billed IS NULL THEN booked <> due ELSE booked NOT IN (billed, due - credited) END AND ${hasHeardAll('billing', 'policies', policyFeed)}`,
  },
  {
    name: 'What Spend shows as booked on each order is the sum of its lines in the journal',
    faults: `
      SELECT format('%s counts for %s, and the journal has %s', po.number, shown, coalesce(spent, 0)) AS fault
      FROM purchasing.purchase_orders AS po
      LEFT JOIN (
        SELECT purchase_order_id AS id, sum(amount) AS spent FROM billing.postings
        WHERE account IN ('stock', 'expenses', 'price-differences') GROUP BY 1
      ) AS journal USING (id)
      LEFT JOIN purchasing.order_accounts AS copy USING (id),
      LATERAL (
        SELECT coalesce(sum(CAST(value ->> 'cost' AS numeric)), 0) + coalesce(CAST(copy.freight ->> 'cost' AS numeric), 0) AS shown
        FROM jsonb_each(copy.booked)
      ) AS spend
      WHERE (shown <> coalesce(spent, 0) OR shown <> copy.total)
        AND ${STOCK_IS_BOOKED} AND ${hasHeardAll('purchasing', 'order-accounts', orderAccountFeed)}`,
  },
];
