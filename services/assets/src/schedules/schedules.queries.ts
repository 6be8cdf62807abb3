import { holds, type Input, type Page, type PmSchedule, type PmScheduleRow, pmSchedules } from '@fairlead/contracts';
import { forecastOf, isDue, isOverdue, LONGEST_FORECAST_DAYS } from '@fairlead/rules';
import {
  type Call,
  codeAndNameAt,
  type Context,
  filter,
  FOR_EVER,
  Handles,
  known,
  paginate,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { MeterEntity } from '../meters/meter.entity';
import { AssetEntity, isWithin } from '../register/asset.entity';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { ScheduleEntity } from './schedule.entity';
import { usageOf } from './usage';

/** The forecast as SQL, to sort by. What has none comes last. */
const SOONEST = `coalesce(CASE WHEN schedule.active THEN least(schedule.next_due_on, CAST(meter.read_at AS date) + CAST(
  CASE WHEN meter.lifetime >= schedule.next_due_reading THEN 0
       WHEN meter.daily_rate > 0
       THEN least(ceil((schedule.next_due_reading - meter.lifetime) / meter.daily_rate), ${LONGEST_FORECAST_DAYS})
  END AS integer)) END, DATE '${FOR_EVER}')`;

function stateOf(schedule: ScheduleEntity, order: WorkOrderEntity | undefined, today: string): PmSchedule['state'] {
  if (!schedule.active) return 'ended';
  if (order && !order.planAdvanced) {
    if (isOverdue(order, today)) return 'overdue';
    return order.isDeferred ? 'deferred' : 'due';
  }
  return isDue(schedule, { on: today, reading: schedule.meterLifetime }) ? 'due' : 'planned';
}

function actionsOn({ active, workOrderId }: ScheduleEntity, { caller }: Context): string[] {
  return [
    ...(holds(caller, 'pm-schedule.write') ? ['edit', 'copy', active ? 'end' : 'resume'] : []),
    ...(holds(caller, 'work-order.write') && active && workOrderId === null ? ['raise'] : []),
  ];
}

async function showSchedules(context: Context, schedules: ScheduleEntity[]): Promise<PmSchedule[]> {
  const usage = await usageOf(context, schedules);
  const orderIds = schedules.flatMap(({ workOrderId }) => workOrderId ?? []);
  const orders = await select(context.db, WorkOrderEntity, { id: In(orderIds) }).getMany();

  return schedules.map((schedule) => {
    const order = orders.find(({ id }) => id === schedule.workOrderId);
    return {
      ...schedule,
      everyCount: schedule.every?.count ?? null,
      everyUnit: schedule.every?.unit ?? null,
      forecastOn: schedule.active ? forecastOf(schedule, usage(schedule)) : null,
      state: stateOf(schedule, order, context.today),
      workOrderNumber: order?.number ?? null,
      actions: actionsOn(schedule, context),
    };
  });
}

export async function showSchedule(context: Context, id: string): Promise<PmSchedule> {
  const [schedule] = await showSchedules(context, [await context.get(ScheduleEntity, id)]);
  return known(schedule, 'schedule', 'id');
}

@Controller()
export class ScheduleQueries {
  @Handles(pmSchedules.list)
  async list(input: Input<typeof pmSchedules.list>, call: Call): Promise<Page<PmScheduleRow>> {
    const query = call.db
      .createQueryBuilder(ScheduleEntity, 'schedule')
      .innerJoin(AssetEntity, 'asset', 'asset.id = schedule.asset_id')
      .leftJoin(MeterEntity, 'meter', 'meter.id = schedule.meter_id');
    withinReach(query, call.caller, 'schedule');
    search(query, input.q, ['schedule.title', codeAndNameAt('schedule.asset_id', 'assets')]);
    filter(query, {
      'schedule.asset_id = :value': input.assetId,
      [isWithin('schedule.asset_id')]: input.withinId,
      'schedule.meter_id = :value': input.meterId,
      'schedule.active = :value': input.active,
      '(schedule.work_order_id IS NOT NULL) = :value': input.due,
    });
    const page = await paginate(call, query, input, {
      sorts: { due: SOONEST, asset: 'asset.code', title: 'schedule.title' },
      toRow: (schedule) => schedule,
    });
    return { ...page, items: await showSchedules(call, page.items) };
  }

  @Handles(pmSchedules.get)
  get({ id }: Input<typeof pmSchedules.get>, call: Call): Promise<PmSchedule> {
    return showSchedule(call, id);
  }
}
