import { complianceReports, type Input } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVessel,
  byWord,
  type Call,
  countOf,
  factsFrom,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { insuranceCost } = complianceReports;

const FIRST_DAY = 'greatest(starts_on, CAST(:from AS date))';
const LAST_DAY = 'least(ends_on, CAST(:to AS date))';

/** A premium is spread evenly over its policy's days, and over the assets that the policy names. */
const PREMIUMS_AND_CLAIMS = `
  SELECT policy.id AS policy_id, policy.number, policy.insurer, policy.kind, policy.ends_on,
         asset.division_id, asset.aboard_id, vessel.name AS vessel_name, entry.premium, entry.claimed, entry.paid
  FROM (
    SELECT id AS policy_id, unnest(asset_ids) AS asset_id,
           round(premium * (${LAST_DAY} - ${FIRST_DAY} + 1) / (ends_on - starts_on + 1) / cardinality(asset_ids), :places)
             AS premium,
           CAST(NULL AS numeric) AS claimed, CAST(NULL AS numeric) AS paid
    FROM insurance_policies
    WHERE NOT withdrawn AND cardinality(asset_ids) > 0 AND ${FIRST_DAY} <= ${LAST_DAY}
    UNION ALL
    SELECT document_id, asset_id, NULL, claimed, paid
    FROM insurance_claims
    WHERE date <= :to AND date >= coalesce(CAST(:from AS date), date)
  ) AS entry
  JOIN insurance_policies AS policy ON policy.id = entry.policy_id
  JOIN assets AS asset ON asset.id = entry.asset_id
  LEFT JOIN assets AS vessel ON vessel.id = asset.aboard_id`;

@Controller()
export class PremiumsReport {
  @Reports(insuranceCost)
  premiums(input: Input<typeof insuranceCost>, call: Call): ReportSource<typeof insuranceCost> {
    const { from = null, to = call.today } = input;
    const facts = factsFrom(call, PREMIUMS_AND_CLAIMS, { from, to });
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, insuranceCost, input, {
      facts,
      searched: ['number', 'insurer', 'vessel_name'],
      groupings: {
        vessel: byVessel,
        kind: byWord('kind', 'kind'),
        policy: { key: 'policy_id', name: 'min(number)' },
        division: byDivision,
      },
      sums: {
        claims: countOf('claimed IS NOT NULL'),
        claimed: sumOf('claimed'),
        paid: sumOf('paid'),
        premium: sumOf('premium'),
        insurer: 'min(insurer)',
        endsOn: 'min(ends_on)',
      },
    });
  }
}
