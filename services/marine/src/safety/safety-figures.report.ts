import { type Input, safetyFigures } from '@fairlead/contracts';
import {
  breakDown,
  type Call,
  countOf,
  factsFrom,
  idOf,
  Reports,
  type ReportSource,
  toOneDecimal,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { rates, findings } = safetyFigures;

/** Someone aboard is exposed for all 24 hours. The day of a transfer counts once, for the vessel that they join. */
const REPORTS_AND_DAYS_ABOARD = `
  SELECT vessel_id, vessel_asset_id, division_id, happened_on AS date, kind, injury_outcome AS outcome, 0 AS hours FROM safety_reports WHERE status <> 'withdrawn'
  UNION ALL (
    SELECT DISTINCT ON (crew_id, day) vessel_id, vessel_asset_id, division_id, CAST(day AS date), NULL, NULL, 24
    FROM assignments, generate_series(
      CAST(greatest(starts_on, CAST(:first AS date)) AS timestamp),
      CAST(least(CASE WHEN status = 'signed-on' THEN CAST(:today AS date) ELSE ends_on END, CAST(:last AS date)) AS timestamp), '1 day') AS day
    WHERE status IN ('signed-on', 'signed-off') ORDER BY crew_id, day, starts_on DESC)`;

const LOST_TIME = "outcome IN ('lost-time', 'fatality')";
const RECORDABLE = "outcome <> 'first-aid'";
const IS_UNCLOSED = "status IN ('open', 'resolved')";

function forEachMillionHours(where: string): string {
  return `trim_scale(round(1000000.0 * ${countOf(where)} / nullif(sum(hours), 0), 2))`;
}

function withVessel(facts: string): string {
  return `SELECT own.*, vessels.name AS vessel_name FROM (${facts}) AS own LEFT JOIN vessels ON vessels.id = own.vessel_id`;
}

const byPlace = {
  vessel: { key: 'vessel_id', name: 'min(vessel_name)', none: 'The office', filter: 'vesselId' },
  division: {
    key: 'division_id',
    name: `(SELECT name FROM copied_names WHERE id = CAST(${idOf('division_id')} AS uuid))`,
    none: 'No division',
    filter: 'divisionId',
  },
} as const;

@Controller()
export class SafetyFigures {
  @Reports(rates)
  rates(input: Input<typeof rates>, call: Call): ReportSource<typeof rates> {
    const facts = factsFrom(call, withVessel(REPORTS_AND_DAYS_ABOARD), {
      first: input.from ?? null,
      last: input.to ?? null,
      today: call.today,
    });
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, rates, input, {
      facts,
      searched: ['vessel_name'],
      groupings: byPlace,
      sums: {
        reports: countOf('kind IS NOT NULL'),
        nearMisses: countOf("kind IN ('near-miss', 'hazard')"),
        injuries: countOf("kind = 'injury'"),
        recordable: countOf(RECORDABLE),
        lostTime: countOf(LOST_TIME),
        exposureHours: 'CAST(coalesce(sum(hours), 0) AS integer)',
        recordableRate: forEachMillionHours(RECORDABLE),
        lostTimeRate: forEachMillionHours(LOST_TIME),
      },
    });
  }

  @Reports(findings)
  findings(input: Input<typeof findings>, call: Call): ReportSource<typeof findings> {
    const facts = factsFrom(
      call,
      withVessel(
        "SELECT *, raised_on AS date, due_on < :today AS is_late FROM non_conformities WHERE status <> 'cancelled'",
      ),
      { today: call.today },
    );
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, findings, input, {
      facts,
      searched: ['vessel_name', 'number', 'title'],
      groupings: {
        ...byPlace,
        source: {
          key: 'source',
          name: "upper(left(min(source), 1)) || replace(substr(min(source), 2), '-', ' ')",
          filter: 'source',
        },
        finding: { key: 'id', name: 'min(number)' },
      },
      sums: {
        raised: countOf(),
        major: countOf("grade = 'major'"),
        unclosed: countOf(IS_UNCLOSED),
        overdue: countOf(`${IS_UNCLOSED} AND is_late`),
        daysToClose: toOneDecimal('avg(closed_on - raised_on)'),
        title: 'min(title)',
      },
    });
  }
}
