import { assetStanding, costs, type Input, type Output, type Reliability } from '@fairlead/contracts';
import { type Decimal, decimal, plain } from '@fairlead/money';
import { countsHours } from '@fairlead/rules';
import {
  after,
  askForPart,
  assertInOrder,
  type Call,
  clock,
  Handles,
  type Period,
  select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { lifetimeAt } from '../meters/meter-log';
import { MeterEntity } from '../meters/meter.entity';
import { AssetEntity, isWithin } from '../register/asset.entity';
import { overdueAsOf } from '../work-orders/conditions';
import { countsOn, IS_FAILURE, REPAIR_HOURS } from '../work-orders/work-facts';

type Figures = typeof assetStanding.figures;

interface Tally {
  due: number;
  completed: number;
  inTime: number;
  failures: number;
  downtime: string;
  repairTime: string | null;
}

const OF_THE_ASSET = isWithin('asset_id').replaceAll(':value', '$1');

async function tally(call: Call, id: string, { from, to }: Period): Promise<Tally> {
  const [row] = await call.db.query<[Tally]>(
    `SELECT count(*) FILTER (WHERE planned AND (outcome IS NOT NULL OR overdue))::int AS due,
            count(*) FILTER (WHERE planned AND outcome IN ('on-time', 'late'))::int AS completed,
            count(*) FILTER (WHERE planned AND outcome = 'on-time')::int AS "inTime",
            count(*) FILTER (WHERE ${IS_FAILURE})::int AS failures,
            coalesce(sum(downtime_hours), 0) AS downtime,
            avg(${REPAIR_HOURS}) AS "repairTime"
     FROM (SELECT *, kind <> 'corrective' AS planned, ${overdueAsOf('$4')} AS overdue
           FROM work_orders AS wo WHERE ${OF_THE_ASSET}) AS wo
     WHERE ${countsOn('$4')} BETWEEN $2 AND $3`,
    [id, from, to, call.today],
  );
  return row;
}

/** With no day of purchase, an asset has run since its record was made, or since its history begins. */
async function ownedSince(call: Call, asset: AssetEntity, startOf: (date: string) => number): Promise<number> {
  if (asset.purchasedOn) return startOf(asset.purchasedOn);
  const [{ first }] = await call.db.query<[{ first: string | null }]>(
    `SELECT min(completed_on) AS first FROM work_orders WHERE is_history AND ${OF_THE_ASSET}`,
    [asset.id],
  );
  return Math.min(Date.parse(asset.createdAt), first ? startOf(first) : Infinity);
}

/** By its hour meter, or else the hours that it has been owned in the period, less its downtime. */
async function operatingTime(
  call: Call,
  asset: AssetEntity,
  period: Period,
  downtime: string,
): Promise<{ hours: Decimal; metered: boolean }> {
  const zone = call.caller.company.timeZone;
  const startOf = (date: string): number =>
    Math.min(DateTime.fromISO(date, { zone }).toMillis(), clock.now().toMillis());
  const end = startOf(after(period.to, { days: 1 }));

  const meters = await select(call.db, MeterEntity, { assetId: asset.id }).orderBy('record.id').getMany();
  const meter = meters.find((each) => countsHours(each) && each.readAt !== null);
  if (meter) {
    const totalAt = (millis: number): Promise<string> => lifetimeAt(call, meter.id, new Date(millis).toISOString());
    return { hours: decimal(await totalAt(end)).minus(await totalAt(startOf(period.from))), metered: true };
  }
  const start = Math.max(startOf(period.from), await ownedSince(call, asset, startOf));
  const hours = decimal(String((end - start) / 3_600_000)).minus(downtime);
  return { hours: hours.clampedTo(0, Infinity), metered: false };
}

async function reliability(call: Call, asset: AssetEntity, period: Period): Promise<Reliability> {
  const { due, completed, inTime, failures, downtime, repairTime } = await tally(call, asset.id, period);
  const { hours, metered } = await operatingTime(call, asset, period, downtime);
  const rounded = (figure: Decimal): string => plain(figure.toDecimalPlaces(1));
  const shareOfDue = (count: number): string | null =>
    due ? rounded(decimal('100').times(count).dividedBy(due)) : null;
  const mtbf = failures ? rounded(hours.dividedBy(failures)) : '0';

  return {
    ...period,
    due,
    completion: shareOfDue(completed),
    compliance: shareOfDue(inTime),
    failures,
    downtimeHours: plain(downtime),
    operatingHours: rounded(hours),
    metered,
    mtbfHours: Number(mtbf) > 0 ? mtbf : null,
    mttrHours: repairTime && rounded(decimal(repairTime)),
  };
}

@Controller()
export class FigureQueries {
  @Handles(assetStanding.figures)
  async figures({ id, from, to }: Input<Figures>, call: Call): Promise<Output<Figures>> {
    const asset = await call.get(AssetEntity, id);
    const last = to ?? call.today;
    const period = assertInOrder({ from: from ?? after(last, { years: -1, days: 1 }), to: last }, 'to');
    const cost = await askForPart(call, 'The cost to date', costs.ofAsset, { id });
    return { cost, reliability: await reliability(call, asset, period) };
  }
}
