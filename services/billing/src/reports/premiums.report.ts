import { complianceReports, type Input } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVessel,
  byWord,
  type Call,
  countOf,
  Reports,
  type ReportSource,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';
import { COST_LINES, costFactsInReach } from '../costs/cost-lines';

const { insuranceCost } = complianceReports;

const PREMIUMS_AND_CLAIMS = `
  SELECT entry.*, policy.number, policy.insurer, policy.kind, policy.ends_on
  FROM (
    SELECT document_id AS policy_id, division_id, vessel_asset_id, min(vessel_name) AS vessel_name, sum(amount) AS premium,
           CAST(NULL AS numeric) AS claimed, CAST(NULL AS numeric) AS paid
    FROM (${COST_LINES}) AS line WHERE kind = 'insurance'
    GROUP BY document_id, division_id, vessel_asset_id HAVING sum(amount) <> 0
    UNION ALL
    SELECT policy.id, asset.division_id, asset.vessel_asset_id, vessel.name, NULL, claim.claimed, claim.paid
    FROM copied_policies AS policy
    CROSS JOIN jsonb_to_recordset(claims) AS claim (date date, "assetId" uuid, claimed numeric, paid numeric)
    JOIN copied_assets AS asset ON asset.id = claim."assetId"
    LEFT JOIN copied_assets AS vessel ON vessel.id = asset.vessel_asset_id
    WHERE claim.date BETWEEN coalesce(CAST(:from AS date), claim.date) AND coalesce(CAST(:to AS date), claim.date)
  ) AS entry
  JOIN copied_policies AS policy ON policy.id = entry.policy_id`;

@Controller()
export class PremiumsReport {
  @Reports(insuranceCost)
  async premiums(input: Input<typeof insuranceCost>, call: Call): Promise<ReportSource<typeof insuranceCost>> {
    await catchUpOnCosts(call);
    return breakDown(call, insuranceCost, input, {
      facts: costFactsInReach(call, PREMIUMS_AND_CLAIMS, input),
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
