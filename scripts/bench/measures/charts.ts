import { deviceReadings } from '@fairlead/contracts';
import { type Company, nth } from '../company/company';
import { KEYS } from '../company/readings';
import { assertRight, figure, type Finding } from '../findings';
import { percentile, timeByTurns } from '../timing';

const ROUNDS = 100;
const HOUR_MS = 3_600_000;
const FEWEST_POINTS = 300;

/** Both charts end at the first logger's last reading, so each is as full as the company's history allows. */
export async function charts({ admin, installation, loggers }: Company): Promise<Finding[]> {
  const { id } = nth(loggers, 0);
  const [last] = await installation.sql<{ at: Date }>(
    'SELECT max(at) AS at FROM telemetry.readings WHERE device_id = $1',
    [id],
  );
  const end = Number(last?.at);
  const chartOf = (hours: number) => async (): Promise<void> => {
    const period = { from: new Date(end - hours * HOUR_MS).toISOString(), to: new Date(end).toISOString() };
    const { points } = await admin.call(deviceReadings.chart, { id, key: `k${KEYS - 1}`, ...period });
    assertRight('Points, up to those needed', Math.min(points.length, FEWEST_POINTS), FEWEST_POINTS);
  };

  const times = await timeByTurns(ROUNDS, [chartOf(365 * 24), chartOf(1)]);
  const [year = NaN, hour = NaN] = times.map((each) => percentile(each, 0.5));
  return [
    {
      work: 'Chart of one key over a year',
      measured: `p50 ${figure(year, 1)} ms, ${figure(year / hour, 2)} times ${figure(hour, 1)} for an hour`,
      target: "3 times an hour's",
      met: year <= 3 * hour,
    },
  ];
}
