import { fleetReports, type Input, type Trend, type TrendDays, trends } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVessel,
  type Call,
  factsFrom,
  Handles,
  Reports,
  type ReportSource,
  sumByMonth,
  sumOf,
  toOneDecimal,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CO2_FACTORS } from '../job-logs/fuel';
import { ACTIVITIES, costOfFuel, IS_HANDED_IN, litres } from './log-facts';

const { fuel } = fleetReports;

const CO2_FACTOR = "CAST(CAST(:factors AS jsonb) ->> (log.fuel ->> 'grade') AS numeric)";

/** Each day's CO2 is rounded to the kilogram, as it is on its log. */
const BURNS = `
  SELECT log.id AS log_id, log.date, log.asset_name, log.division_id, log.aboard_id, vessel.name AS vessel_name,
         ${litres('received')} AS received, ${litres('burnt')} AS burnt, ${costOfFuel(litres('burnt'))} AS cost,
         round(${litres('burnt')} * CAST(log.fuel ->> 'density' AS numeric) * ${CO2_FACTOR} / 1000, 3) AS co2,
         (SELECT sum(minutes) FROM ${ACTIVITIES} WHERE activity IN ('working', 'transit')) AS running_minutes
  FROM job_logs AS log
  LEFT JOIN copied_names AS vessel ON vessel.id = log.aboard_id
  WHERE ${IS_HANDED_IN} AND log.fuel ->> 'burnt' IS NOT NULL`;

const LITRES_BURNT = `
  SELECT log.date, log.division_id, log.aboard_id, ${litres('burnt')} AS burnt FROM job_logs AS log WHERE ${IS_HANDED_IN}`;

@Controller()
export class FuelReport {
  @Reports(fuel)
  fuel(input: Input<typeof fuel>, call: Call): ReportSource<typeof fuel> {
    const facts = factsFrom(call, BURNS, { factors: JSON.stringify(CO2_FACTORS) });
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, fuel, input, {
      facts,
      searched: ['asset_name'],
      groupings: { vessel: byVessel, log: { key: 'log_id', name: 'min(asset_name)' }, division: byDivision },
      sums: {
        received: sumOf('received'),
        burnt: sumOf('burnt'),
        unpriced: sumOf('burnt', 'cost IS NULL'),
        litresPerHour: toOneDecimal('60 * sum(burnt) / nullif(sum(running_minutes), 0)'),
        co2: sumOf('co2'),
        cost: sumOf('cost'),
        date: 'min(date)',
      },
    });
  }

  @Handles(trends.fuel)
  trend(days: TrendDays, call: Call): Promise<Trend> {
    return sumByMonth(call, LITRES_BURNT, 'burnt', days);
  }
}
