import { type Call, factsFrom, type Select, withinReach } from '@fairlead/service-kit';

interface Days {
  from?: string;
  to?: string;
}

/** Fuel and direct bills stay with the vessel and the division of their day. Any other cost goes where its asset goes. */
const TRAVELS = "asset.id IS NOT NULL AND posting.cost_kind NOT IN ('fuel', 'direct')";

/** The store that it came through, which may be another vessel's, says nothing of whom such a cost was for. */
const NAMES_ONLY_A_JOB = 'posting.asset_id IS NULL AND posting.cost_kind IS NOT NULL AND job.id IS NOT NULL';
const JOBS_DIVISION = 'job.division_id, (SELECT division_id FROM copied_assets WHERE id = job.vessel_id)';

/** A cost stays with the contract that it was recharged on, and fuel with the one that its day was invoiced on. */
export const INVOICED_ON = `coalesce(
  (SELECT contract_id FROM billed_sources AS billed
   WHERE billed.cost_id = posting.cost_id AND billed.job_id = posting.job_id ORDER BY turn DESC LIMIT 1),
  (SELECT contract_id FROM billed_sources
   WHERE posting.cost_kind = 'fuel' AND source = concat_ws(' ', 'log', posting.cost_id, posting.job_id) LIMIT 1))`;

/** Where a `posting` stands now. What names only a job is for that job's division and vessel, if it has just one. */
export const WHEREABOUTS = {
  joins: `
    LEFT JOIN copied_assets AS asset ON asset.id = posting.asset_id
    LEFT JOIN copied_jobs AS job ON job.id = posting.job_id`,
  division: `CASE WHEN ${TRAVELS} THEN asset.division_id
                  WHEN ${NAMES_ONLY_A_JOB} AND (posting.cost_kind <> 'direct' OR posting.division_id IS NULL)
                    THEN coalesce(${JOBS_DIVISION}, posting.division_id)
                  ELSE posting.division_id END`,
  vessel: `CASE WHEN ${TRAVELS} THEN asset.vessel_asset_id
                WHEN ${NAMES_ONLY_A_JOB} THEN coalesce(job.vessel_id, posting.vessel_asset_id)
                WHEN posting.asset_id IS NULL THEN coalesce(posting.vessel_asset_id, job.vessel_id)
                ELSE coalesce(posting.vessel_asset_id, asset.vessel_asset_id) END`,
  contract: `coalesce(posting.contract_id, CASE WHEN posting.job_id IS NOT NULL THEN ${INVOICED_ON} END, job.contract_id)`,
};

const [FROM, TO] = ['CAST(:from AS date)', 'CAST(:to AS date)'];
const spreadThrough = (day: string): string => `round(amount * (${day} - date + 1) / (last_day - date + 1), :places)`;
const COLUMNS = `cost_kind, cost_id, description, document_id, document_number, document_key, division_id, vessel_asset_id,
  party_id, party_name, asset_id, asset_name, work_order_id, job_id, contract_id`;

/** A spread line is taken together with its corrections, so that its days are rounded once. */
const SPREAD_LINES = `
  SELECT ${COLUMNS}, min(id) AS id, date, last_day, sum(amount) AS amount FROM postings WHERE last_day IS NOT NULL
  GROUP BY ${COLUMNS}, date, last_day`;

/** Imported history posts nothing, so its cost is read from the work itself, unless a bill has taken its place. */
const PAST_COSTS = `
  SELECT 'outside', id, 'Cost in the earlier system', id, number, 'work-order/' || id, division_id, vessel_asset_id,
         NULL, NULL, asset_id, NULL, id, NULL, NULL, uuid_hash_extended(id, 0), date, past_cost
  FROM copied_work_orders AS work
  WHERE past_cost <> 0 AND (${FROM} IS NULL OR date >= ${FROM}) AND (${TO} IS NULL OR date <= ${TO})
    AND NOT EXISTS (SELECT FROM work_order_billing WHERE id = work.id AND billed_outside IS NOT NULL)`;

/** A line that is spread over days counts for those of them that are asked for, and with no last day up to today. */
const IN_THE_PERIOD = `
  SELECT ${COLUMNS}, id, date, amount FROM postings
  WHERE cost_kind IS NOT NULL AND last_day IS NULL AND (${FROM} IS NULL OR date >= ${FROM}) AND (${TO} IS NULL OR date <= ${TO})
  UNION ALL ${PAST_COSTS}
  UNION ALL
  SELECT ${COLUMNS}, id, greatest(date, ${FROM}),
         ${spreadThrough(`least(last_day, coalesce(${TO}, :today))`)} - ${spreadThrough(`greatest(date, ${FROM}) - 1`)}
  FROM (${SPREAD_LINES}) AS spread
  WHERE greatest(date, ${FROM}) <= least(last_day, coalesce(${TO}, :today))`;

/** The vessels of a job share evenly in a cost that names none of them, and came through none of their stores. */
const SHARES = `
  LEFT JOIN (
    SELECT id AS job_id, vessel_id, turn, cardinality(vessel_ids) AS count
    FROM (SELECT id, vessel_ids FROM copied_jobs WHERE cardinality(vessel_ids) > 1) AS shared,
         unnest(vessel_ids) WITH ORDINALITY AS booked (vessel_id, turn)
  ) AS share ON share.job_id = posting.job_id AND posting.asset_id IS NULL AND (posting.vessel_asset_id = ANY(job.vessel_ids)) IS NOT TRUE`;
const sharedThrough = (turn: string): string => `round(posting.amount * (${turn}) / share.count, :places)`;
const SHARED_AMOUNT = `coalesce(${sharedThrough('share.turn')} - ${sharedThrough('share.turn - 1')}, posting.amount)`;

/** Every cost report, and every cost on a record's page, is a sum of these. */
export const COST_LINES = `
  SELECT line.*, vessel.name AS vessel_name FROM (
    SELECT posting.id, posting.date, ${SHARED_AMOUNT} AS amount, posting.cost_kind AS kind, posting.cost_id, posting.description,
           posting.document_id, posting.document_number, posting.document_key,
           posting.party_id AS vendor_id, posting.party_name AS vendor_name,
           CASE WHEN posting.cost_kind IN ('fuel', 'insurance') THEN posting.cost_kind
                WHEN posting.cost_kind = 'direct' THEN 'bills'
                WHEN posting.asset_id IS NULL THEN 'other' ELSE 'maintenance' END AS heading,
           ${WHEREABOUTS.division} AS division_id, coalesce(share.vessel_id, ${WHEREABOUTS.vessel}) AS vessel_asset_id,
           ${WHEREABOUTS.contract} AS contract_id,
           posting.asset_id, asset.code AS asset_code, coalesce(asset.name, posting.asset_name) AS asset_name,
           posting.work_order_id, work.number AS work_order_number, work.title AS work_order_title,
           posting.job_id, job.number AS job_number
    FROM (${IN_THE_PERIOD}) AS posting ${WHEREABOUTS.joins} ${SHARES}
    LEFT JOIN copied_work_orders AS work ON work.id = posting.work_order_id
  ) AS line LEFT JOIN copied_assets AS vessel ON vessel.id = line.vessel_asset_id`;

/** Handed-in logs that burnt fuel with no price. They have no line in the journal, so each figure that lacks them says so. */
export const UNPRICED_BURNS = `
  SELECT id, date, division_id, vessel_asset_id, asset_id, shares, job_ids, CAST(fuel ->> 'burnt' AS numeric) AS litres
  FROM copied_logs
  WHERE price IS NULL AND fuel IS NOT NULL AND status <> 'draft'
    AND (${FROM} IS NULL OR date >= ${FROM}) AND (${TO} IS NULL OR date <= ${TO})`;

/** A condition on an `asset_id`: it is the asset `:value`, or one under it. */
export const IS_WITHIN = `asset_id IN (
  SELECT id FROM copied_assets WHERE id = CAST(:value AS uuid) OR ancestor_ids @> ARRAY[CAST(:value AS uuid)])`;

/** Facts from a statement that draws on those above, whoever may see them. */
export function costFacts(call: Call, sql: string, { from, to }: Days = {}): Select {
  return factsFrom(call, sql, { from: from ?? null, to: to ?? null, today: call.today });
}

export function costFactsInReach(call: Call, sql: string, days: Days): Select {
  const facts = costFacts(call, sql, days);
  withinReach(facts, call.caller, 'fact');
  return facts;
}
