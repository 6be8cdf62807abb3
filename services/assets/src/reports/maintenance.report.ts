import { type Input, maintenanceReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVessel,
  byWord,
  type Call,
  countOf,
  factsFrom,
  percentOf,
  Reports,
  type ReportSource,
  type Select,
  sumOf,
  toOneDecimal,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { overdueAsOf } from '../work-orders/conditions';
import { countsOn, IS_FAILURE, REPAIR_HOURS } from '../work-orders/work-facts';

const { compliance, downtime } = maintenanceReports;

const TODAY = 'CAST(:today AS date)';

const OF_THE_ORDER = `wo.asset_id, wo.id AS work_order_id, wo.number, wo.title, ${countsOn(TODAY)} AS date`;

const FELL_DUE = `
  SELECT ${OF_THE_ORDER}, coalesce(wo.outcome, 'overdue') AS outcome
  FROM work_orders AS wo
  WHERE wo.kind <> 'corrective' AND (wo.outcome IS NOT NULL OR ${overdueAsOf(TODAY)})`;

const STOPPAGES = `
  SELECT ${OF_THE_ORDER}, wo.failure_cause AS cause, wo.downtime_hours, ${IS_FAILURE} AS is_failure,
         ${REPAIR_HOURS} AS repair_hours
  FROM work_orders AS wo
  WHERE wo.downtime_hours > 0 OR (${IS_FAILURE})`;

const groupings = {
  vessel: byVessel,
  asset: { key: 'asset_id', name: 'min(asset_name)', filter: 'assetId' },
  'work-order': { key: 'work_order_id', name: 'min(number)', none: 'No work order' },
  division: byDivision,
} as const;

const searched = ['number', 'title', 'asset_code', 'asset_name'];
const particulars = {
  title: 'min(title)',
  assetCode: 'CASE WHEN min(asset_code) = max(asset_code) THEN min(asset_code) END',
  date: 'max(date) FILTER (WHERE work_order_id IS NOT NULL)',
};

/** An asset takes its history along, to whichever vessel and division it belongs now. */
function ofAssetsInReach(call: Call, sql: string): Select {
  const placed = `
    SELECT work.*, asset.code AS asset_code, asset.name AS asset_name, asset.division_id, asset.vessel_asset_id,
           vessel.name AS vessel_name
    FROM (${sql}) AS work
    JOIN assets AS asset ON asset.id = work.asset_id
    LEFT JOIN assets AS vessel ON vessel.id = asset.vessel_asset_id`;
  const facts = factsFrom(call, placed, { today: call.today });
  withinReach(facts, call.caller, 'fact');
  return facts;
}

@Controller()
export class MaintenanceReports {
  @Reports(compliance)
  compliance(input: Input<typeof compliance>, call: Call): ReportSource<typeof compliance> {
    const ending = (outcome: string): string => countOf(`outcome = '${outcome}'`);
    return breakDown(call, compliance, input, {
      facts: ofAssetsInReach(call, FELL_DUE),
      searched,
      groupings,
      sums: {
        ...particulars,
        due: countOf(),
        onTime: ending('on-time'),
        late: ending('late'),
        skipped: ending('skipped'),
        overdue: ending('overdue'),
        compliance: percentOf(ending('on-time'), countOf()),
      },
    });
  }

  @Reports(downtime)
  downtime(input: Input<typeof downtime>, call: Call): ReportSource<typeof downtime> {
    return breakDown(call, downtime, input, {
      facts: ofAssetsInReach(call, STOPPAGES),
      searched,
      groupings: { ...groupings, cause: byWord('cause', 'cause', 'No cause recorded') },
      sums: {
        ...particulars,
        failures: countOf('is_failure'),
        repairHours: toOneDecimal('avg(repair_hours)'),
        plannedHours: sumOf('downtime_hours', 'NOT is_failure'),
        failureHours: sumOf('downtime_hours', 'is_failure'),
        hours: sumOf('downtime_hours'),
      },
    });
  }
}
