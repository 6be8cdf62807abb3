import {
  FORECAST_DAYS,
  type Input,
  MAX_FORECAST_SCHEDULES,
  MAX_LINES,
  type Output,
  type PartNeed,
  sparesReports,
  spareStock,
  spareSupply,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import { forecastOf } from '@fairlead/rules';
import {
  after,
  askForPart,
  type Call,
  countOf,
  factsAmong,
  factsFrom,
  filter,
  type Period,
  refused,
  Reports,
  type ReportSource,
  search,
  select,
  summedRows,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { absorbSmaller, groupBy } from '../schedules/forecast.queries';
import { occurrencesOf } from '../schedules/occurrences';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { usageOf } from '../schedules/usage';
import { IS_UNFINISHED } from '../work-orders/conditions';
import { shortfallOf, type Use } from './shortfall';

const { forecast } = sparesReports;
type Asked = Input<typeof forecast>;

interface Demand extends Use {
  warehouseId: string;
  warehouseName: string;
  itemId: string;
  /** What the store holds for this very job. */
  reserved: string;
}

const OPEN_WORK = `
  SELECT wo.division_id, wo.vessel_asset_id, wo.warehouse_id AS "warehouseId", wo.warehouse_name AS "warehouseName",
    greatest(wo.planned_on, CAST(:from AS date)) AS "on", part.item_id AS "itemId",
    part.quantity - part.issued_quantity AS quantity, part.reserved_quantity AS reserved
  FROM work_orders AS wo JOIN work_order_parts AS part ON part.document_id = wo.id
  WHERE ${IS_UNFINISHED} AND wo.planned_on <= :to AND part.quantity > part.issued_quantity`;

const COLUMNS = `id text, "itemId" uuid, "itemCode" text, "itemName" label, "unitCode" text, "warehouseId" uuid,
  "warehouseName" label, needed numeric, "inStock" numeric, "onOrder" numeric, short numeric, requested numeric,
  "shortOn" date, "leadDays" integer, "orderBy" date`;

function ofOpenWork(call: Call, { vesselAssetId }: Asked, period: Period): Promise<Demand[]> {
  const query = factsFrom(call, OPEN_WORK, period).select('*');
  withinReach(query, call.caller, 'fact');
  filter(query, { 'vessel_asset_id = :value': vesselAssetId });
  return query.getRawMany();
}

async function ofSchedules(
  call: Call,
  { vesselAssetId }: Asked,
  period: Period,
): Promise<{ demands: Demand[]; unforecast: number }> {
  const query = select(call.db, ScheduleEntity, `record.active AND record.parts <> '[]'`).limit(
    MAX_FORECAST_SCHEDULES + 1,
  );
  withinReach(query, call.caller, 'record');
  filter(query, { 'record.vessel_asset_id = :value': vesselAssetId });
  const schedules = await query.getMany();
  if (schedules.length > MAX_FORECAST_SCHEDULES) {
    throw refused(
      'too-many-schedules',
      `Over ${MAX_FORECAST_SCHEDULES} schedules have parts. Choose one vessel.`,
      'vesselAssetId',
    );
  }

  const usage = await usageOf(call, schedules);
  // A job that has its work order already counts as open work.
  const due = schedules.flatMap((schedule) =>
    occurrencesOf(schedule, usage(schedule), period)
      .slice(schedule.workOrderId ? 1 : 0)
      .map((on) => ({ schedule, on, parts: schedule.parts })),
  );
  const demands = groupBy(due, ({ schedule, on }) => schedule.assetId + on)
    .flatMap(absorbSmaller)
    .flatMap(({ schedule: { warehouseId, warehouseName }, on, parts }) =>
      parts.map(({ itemId, quantity }) => ({
        warehouseId: warehouseId ?? '',
        warehouseName: warehouseName ?? '',
        itemId,
        quantity,
        on,
        reserved: '0',
      })),
    );
  return { demands, unforecast: schedules.filter((schedule) => forecastOf(schedule, usage(schedule)) === null).length };
}

/** For at most a message's worth of items, all of one store. */
async function needsOf(call: Call, byItem: Demand[][]): Promise<PartNeed[]> {
  const firsts = byItem.map(([first]) => first as Demand);
  const asked = {
    itemIds: firsts.map(({ itemId }) => itemId),
    warehouseIds: firsts.slice(0, 1).map(({ warehouseId }) => warehouseId),
  };
  const stock = await askForPart(call, 'The stock', spareStock.of, asked);
  const supply = await askForPart(call, 'What is on order', spareSupply.of, {
    ...asked,
    itemIds: stock.map(({ itemId }) => itemId),
  });

  return byItem.flatMap((demands) => {
    const { warehouseId, warehouseName, itemId } = demands[0] as Demand;
    const held = stock.find((row) => row.itemId === itemId);
    const coming = supply.find((row) => row.itemId === itemId);
    if (!held || !coming) return [];
    const inStock = sum([held.aboard, ...demands.map(({ reserved }) => reserved)])
      .minus(held.reserved)
      .clamp(0, Infinity);
    const onOrder = sum([coming.onOrder, held.inTransit]);
    const leadDays = coming.leadDays ?? held.leadDays;
    return {
      ...{ ...held, id: `${warehouseId}:${itemId}`, warehouseId, warehouseName },
      ...{ inStock: plain(inStock), onOrder: plain(onOrder), requested: coming.requested, leadDays },
      ...shortfallOf(demands, inStock.plus(onOrder), leadDays),
    };
  });
}

@Controller()
export class PartsForecastReport {
  @Reports(forecast)
  async forecast(asked: Asked, call: Call): Promise<ReportSource<typeof forecast>> {
    const period = { from: call.today, to: after(call.today, { days: FORECAST_DAYS }) };
    const { demands: scheduled, unforecast } = await ofSchedules(call, asked, period);
    const demands = [...scheduled, ...(await ofOpenWork(call, asked, period))].filter(
      ({ warehouseId }) => warehouseId === (asked.warehouseId ?? warehouseId),
    );

    const needs: PartNeed[] = [];
    for (const ofStore of groupBy(demands, ({ warehouseId }) => warehouseId)) {
      const byItem = groupBy(ofStore, ({ itemId }) => itemId);
      for (let done = 0; done < byItem.length; done += MAX_LINES)
        needs.push(...(await needsOf(call, byItem.slice(done, done + MAX_LINES))));
    }
    const rows = factsAmong(call, needs, COLUMNS);
    search(rows, asked.q, ['"itemCode"', '"itemName"', '"warehouseName"']);
    filter(rows, { '(short > 0) = :value': asked.short });

    const [vessel] = await findNamed(call, AssetEntity, { ids: asked.vesselAssetId ? [asked.vesselAssetId] : [] });
    const narrowedTo = [
      asked.vesselAssetId && { filter: 'vesselAssetId', label: 'Vessel', name: vessel?.name ?? 'None that matches' },
      asked.warehouseId && {
        filter: 'warehouseId',
        label: 'Store',
        name: needs[0]?.warehouseName ?? 'None that matches',
      },
    ].flatMap((each) => (each ? [each] : []));
    const totals = rows
      .clone()
      .select(countOf('short > 0'), 'itemsShort')
      .addSelect(countOf('"orderBy" < :today'), 'itemsLate')
      .setParameter('today', call.today);
    return {
      rows: summedRows(call, rows.select('*')),
      summary: async () => ({
        totals: (await totals.getRawOne()) as Output<typeof forecast>['totals'],
        unforecast,
        narrowedTo,
      }),
    };
  }
}
