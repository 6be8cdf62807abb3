/* SQL about a work order, which is `wo`. An asset's own figures and the reports share it, and so agree. */

/** The day on which it counts. */
export function countsOn(today: string): string {
  return `CASE wo.status WHEN 'completed' THEN wo.completed_on ELSE least(wo.planned_on, ${today}) END`;
}

export const IS_FAILURE = "wo.kind = 'corrective' AND wo.status <> 'cancelled'";

/** A repair took its recorded downtime, or else the time from its start to its completion. Null for other work. */
export const REPAIR_HOURS = `
  CASE WHEN wo.kind = 'corrective' AND wo.status = 'completed' THEN coalesce(
    wo.downtime_hours,
    CASE WHEN wo.completed_at > wo.started_at THEN extract(epoch FROM wo.completed_at - wo.started_at) / 3600 END
  ) END`;
