import { fleetReports, type Input, isLimitedToVessels } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  type Call,
  factsFrom,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';
import { COST_LINES, costFactsInReach, UNPRICED_BURNS } from '../costs/cost-lines';

const { vesselCosts } = fleetReports;

const ENTRIES = `
  SELECT vessel_asset_id AS vessel_id, division_id, vessel_asset_id, heading, amount FROM (${COST_LINES}) AS line
  UNION ALL
  SELECT vessel_asset_id, division_id, vessel_asset_id, 'unpriced', litres FROM (${UNPRICED_BURNS}) AS burn
  UNION ALL
  SELECT asset_id, division_id, vessel_asset_id, 'revenue', -amount FROM postings
  WHERE account = 'revenue' AND date BETWEEN coalesce(CAST(:from AS date), date) AND coalesce(CAST(:to AS date), date)`;

@Controller()
export class VesselCostsReport {
  @Reports(vesselCosts)
  async vesselCosts(input: Input<typeof vesselCosts>, call: Call): Promise<ReportSource<typeof vesselCosts>> {
    await catchUpOnCosts(call);
    const entries = costFactsInReach(call, ENTRIES, input).select('*');
    const facts = factsFrom(
      call,
      `SELECT vessel.id AS vessel_asset_id, vessel.code, vessel.name, vessel.division_id, heading, amount
       FROM (${entries.getQuery()}) AS entry JOIN copied_assets AS vessel ON vessel.id = vessel_id AND vessel.kind = 'vessel'`,
      entries.getParameters(),
    );
    withinReach(facts, call.caller, 'fact');

    const under = (heading: string): string => sumOf('amount', `heading = '${heading}'`);
    return breakDown(call, vesselCosts, input, {
      facts,
      searched: ['code', 'name'],
      groupings: { vessel: { key: 'vessel_asset_id', name: 'min(name)' }, division: byDivision },
      sums: {
        maintenance: under('maintenance'),
        fuel: under('fuel'),
        insurance: under('insurance'),
        bills: under('bills'),
        other: under('other'),
        cost: sumOf('amount', "heading NOT IN ('revenue', 'unpriced')"),
        // Those who are limited to vessels meet no invoice, and a zero would say that she earned nothing.
        revenue: isLimitedToVessels(call.caller) ? 'NULL' : under('revenue'),
        unpricedLitres: under('unpriced'),
      },
    });
  }
}
