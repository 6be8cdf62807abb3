/* SQL about a daily log, which is `log`. */

export const litres = (entry: 'received' | 'burnt'): string => `CAST(log.fuel ->> '${entry}' AS numeric)`;

const PRICED_LITRES = "CAST(log.tank ->> 'pricedLitres' AS numeric)";

/** What so many litres cost, at the average price received up to that day. Null while there has been no price. */
export function costOfFuel(burnt: string): string {
  return `round(${burnt} * CAST(log.tank ->> 'pricedValue' AS numeric) / nullif(${PRICED_LITRES}, 0), :places)`;
}

/** Its activities as the rows `entry`. */
export const ACTIVITIES = 'jsonb_to_recordset(log.activities) AS entry (activity text, minutes integer, "jobId" text)';

export const IS_HANDED_IN = "log.status <> 'draft'";
