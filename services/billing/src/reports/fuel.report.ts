import { CO2_FACTORS, fleetReports, type Input } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVessel,
  type Call,
  Reports,
  type ReportSource,
  sumOf,
  toOneDecimal,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';
import { COST_LINES, costFactsInReach } from '../costs/cost-lines';

const { fuel } = fleetReports;

const logged = (entry: 'received' | 'burnt' | 'density'): string => `CAST(log.fuel ->> '${entry}' AS numeric)`;
const CO2_FACTOR = "CAST(CAST(:factors AS jsonb) ->> (log.fuel ->> 'grade') AS numeric)";

/** The litres are the logs', and the cost is the journal's. Each day's CO2 is rounded to the kilogram, as on its log. */
const BURNS_AND_COSTS = `
  SELECT log.id AS log_id, log.date, log.asset_name, log.division_id, log.vessel_asset_id, vessel.name AS vessel_name,
         ${logged('received')} AS received, ${logged('burnt')} AS burnt, log.price IS NULL AS is_unpriced,
         round(${logged('burnt')} * ${logged('density')} * ${CO2_FACTOR} / 1000, 3) AS co2, running_minutes, 0 AS cost
  FROM copied_logs AS log LEFT JOIN copied_assets AS vessel ON vessel.id = log.vessel_asset_id
  WHERE log.status <> 'draft' AND log.fuel IS NOT NULL
  UNION ALL
  SELECT document_id, date, min(asset_name), division_id, vessel_asset_id, min(vessel_name), 0, 0, false, 0, 0, sum(amount)
  FROM (${COST_LINES}) AS line WHERE kind = 'fuel'
  GROUP BY document_id, date, division_id, vessel_asset_id HAVING sum(amount) <> 0`;

@Controller()
export class FuelReport {
  @Reports(fuel)
  async fuel(input: Input<typeof fuel>, call: Call): Promise<ReportSource<typeof fuel>> {
    await catchUpOnCosts(call);
    return breakDown(call, fuel, input, {
      facts: costFactsInReach(call, BURNS_AND_COSTS, input).setParameters({ factors: JSON.stringify(CO2_FACTORS) }),
      searched: ['asset_name'],
      groupings: { vessel: byVessel, log: { key: 'log_id', name: 'min(asset_name)' }, division: byDivision },
      sums: {
        received: sumOf('received'),
        burnt: sumOf('burnt'),
        unpriced: sumOf('burnt', 'is_unpriced'),
        litresPerHour: toOneDecimal('60 * sum(burnt) / nullif(sum(running_minutes), 0)'),
        co2: sumOf('co2'),
        cost: sumOf('cost'),
        date: 'min(date)',
      },
    });
  }
}
