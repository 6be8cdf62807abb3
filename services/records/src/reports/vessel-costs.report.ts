import {
  assets,
  complianceReports,
  financialReports,
  fleetReports,
  type Input,
  isLimitedToVessels,
  maintenanceReports,
} from '@fairlead/contracts';
import {
  askForRows,
  breakDown,
  byDivision,
  type Call,
  factsAmong,
  Reports,
  type ReportSource,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { vesselCosts } = fleetReports;

const COLUMNS = 'vessel_id uuid, code text, name text, division_id uuid, division_name text, part text, amount numeric';

/** Each part is another report's row for her, so the two always agree. */
async function entriesOf(call: Call, { from, to }: Input<typeof vesselCosts>): Promise<object[]> {
  const byVessel = { from, to, by: 'vessel' } as const;
  const [vessels, maintenance, fuel, insurance, bills, revenue] = await Promise.all([
    askForRows(call, 'The list of vessels', assets.list, { kind: 'vessel' }),
    askForRows(call, 'The cost of maintenance', maintenanceReports.cost, byVessel),
    askForRows(call, 'The cost of fuel', fleetReports.fuel, byVessel),
    askForRows(call, 'The cost of insurance', complianceReports.insuranceCost, byVessel),
    askForRows(call, 'The sum of direct bills', fleetReports.directBills, byVessel),
    askForRows(call, "The vessels' revenue", financialReports.revenue, byVessel),
  ]);

  const fleet = new Map(vessels.map((vessel) => [vessel.id, vessel]));
  return [
    ...maintenance.map(({ id, cost }) => ({ id, part: 'maintenance', amount: cost })),
    ...fuel.map(({ id, cost }) => ({ id, part: 'fuel', amount: cost })),
    ...insurance.map(({ id, premium }) => ({ id, part: 'insurance', amount: premium })),
    ...bills.map(({ id, cost }) => ({ id, part: 'bills', amount: cost })),
    ...revenue.map(({ id, revenue: amount }) => ({ id, part: 'revenue', amount })),
  ].flatMap(({ id, ...entry }) => {
    const vessel = fleet.get(id);
    if (!vessel) return [];
    const { code, name, divisionId, divisionName } = vessel;
    return { ...entry, vessel_id: id, code, name, division_id: divisionId, division_name: divisionName };
  });
}

@Controller()
export class VesselCostsReport {
  @Reports(vesselCosts)
  async vesselCosts(input: Input<typeof vesselCosts>, call: Call): Promise<ReportSource<typeof vesselCosts>> {
    const part = (name: string): string => sumOf('amount', `part = '${name}'`);
    return breakDown(call, vesselCosts, input, {
      facts: factsAmong(call, await entriesOf(call, input), COLUMNS),
      searched: ['code', 'name'],
      groupings: {
        vessel: { key: 'vessel_id', name: 'min(name)' },
        division: { ...byDivision, name: 'min(division_name)' },
      },
      sums: {
        maintenance: part('maintenance'),
        fuel: part('fuel'),
        insurance: part('insurance'),
        bills: part('bills'),
        cost: sumOf('amount', "part <> 'revenue'"),
        // Those who are limited to vessels meet no invoice, and a zero would say that she earned nothing.
        revenue: isLimitedToVessels(call.caller) ? 'NULL' : part('revenue'),
      },
    });
  }
}
