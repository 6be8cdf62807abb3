import { fleetReports, type Input, pages } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVessel,
  type Call,
  factsFrom,
  percentOf,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ACTIVITIES, IS_HANDED_IN } from './log-facts';

const { utilisation } = fleetReports;

const IS_DOWN = "activity IN ('maintenance', 'breakdown')";
const IS_ON_A_JOB = `"jobId" IS NOT NULL AND NOT ${IS_DOWN}`;

const minutes = (where: string): string => `coalesce(sum(minutes) FILTER (WHERE ${where}), 0)`;

/**
 * A vessel's days run from her first log, or from when she was entered, through yesterday. Today counts once it is
 * logged, and one that is out of service stops at her last log.
 */
const DAYS = `
  SELECT vessel.asset_id AS vessel_asset_id, vessel.name AS vessel_name, vessel.division_id, day.date, log.id AS log_id,
         coalesce(log.day_minutes, 1440) AS minutes, spent.*
  FROM vessels AS vessel
  CROSS JOIN LATERAL (
    SELECT greatest(least(min(log.date), CAST(vessel.created_at AT TIME ZONE :timeZone AS date)), CAST(:from AS date))
             AS first_day,
           least(greatest(max(log.date), CASE WHEN vessel.active THEN CAST(:today AS date) - 1 END), CAST(:to AS date))
             AS last_day
    FROM job_logs AS log WHERE log.asset_id = vessel.asset_id AND ${IS_HANDED_IN}
    HAVING vessel.active OR count(*) > 0
  ) AS span
  CROSS JOIN LATERAL (SELECT first_day + generate_series(0, last_day - first_day) AS date) AS day
  LEFT JOIN job_logs AS log ON log.asset_id = vessel.asset_id AND log.date = day.date AND ${IS_HANDED_IN}
  CROSS JOIN LATERAL (
    SELECT ${minutes(`${IS_ON_A_JOB} AND activity = 'working'`)} AS working,
           ${minutes(`${IS_ON_A_JOB} AND activity <> 'working'`)} AS waiting,
           ${minutes(IS_DOWN)} AS down,
           ${minutes(`"jobId" IS NULL AND NOT ${IS_DOWN}`)} AS idle
    FROM ${ACTIVITIES}
  ) AS spent`;

function hoursOf(column: string): string {
  return `trim_scale(round(${sumOf(column)} / 60, 2))`;
}

@Controller()
export class UtilisationReport {
  @Reports(utilisation)
  utilisation(input: Input<typeof utilisation>, call: Call): ReportSource<typeof utilisation> {
    const { from = null, to = null } = input;
    const facts = factsFrom(call, DAYS, { from, to, today: call.today, timeZone: call.caller.company.timeZone });
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, utilisation, input, {
      facts,
      searched: ['vessel_name'],
      groupings: {
        vessel: byVessel,
        day: { key: "CAST(date AS text) || ' ' || vessel_asset_id", name: 'min(vessel_name)' },
        division: byDivision,
      },
      sums: {
        hours: hoursOf('minutes'),
        workingHours: hoursOf('working'),
        waitingHours: hoursOf('waiting'),
        downHours: hoursOf('down'),
        idleHours: hoursOf('idle'),
        unloggedHours: hoursOf('minutes - working - waiting - down - idle'),
        utilisation: percentOf('sum(working + waiting)', 'sum(minutes)'),
        page: `min('${pages.jobLog('')}' || log_id)`,
        date: 'min(date)',
      },
    });
  }
}
