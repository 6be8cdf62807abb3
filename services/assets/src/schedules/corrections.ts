import { decimal } from '@fairlead/money';
import { isDue, recounted } from '@fairlead/rules';
import { assign, type Call, isOutage, log, select, type UnitOfWork } from '@fairlead/service-kit';
import { lifetimeAt } from '../meters/meter-log';
import { MeterEntity } from '../meters/meter.entity';
import { cancelWorkOrder } from '../work-orders/closing';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { ownOrderOf } from './ending';
import { lockSchedule, ScheduleEntity } from './schedule.entity';

/** Work that was completed at a total that the meter never reached would put the next service off by the error. */
async function recountLastDone(work: UnitOfWork, schedule: ScheduleEntity): Promise<void> {
  const { meterId, meterLifetime, lastDoneReading, lastWorkOrderId: id } = schedule;
  if (!meterId || !id || decimal(lastDoneReading ?? '0').lte(meterLifetime ?? '0')) return;
  const order = await work.lock(WorkOrderEntity, { id });
  if (!order.completedAt) return;

  const reading = await lifetimeAt(work, meterId, order.completedAt);
  await work.save(
    assign(schedule, { lastDoneReading: reading, nextDueReading: recounted(schedule, reading) }),
    'recounted',
  );
  if (order.meterId !== meterId) return;
  await work.save(assign(order, { completedReading: reading, inDoubt: true }), 'put-in-doubt');
}

async function reconsider(work: UnitOfWork, id: string, today: string): Promise<void> {
  const schedule = await lockSchedule(work, { id });
  await recountLastDone(work, schedule);
  const order = await ownOrderOf(work, schedule);
  if (!order?.raisedByReading || isDue(schedule, { on: today, reading: schedule.meterLifetime })) return;

  if (order.isUntouched) await cancelWorkOrder(work, order, 'The meter reading that raised it was corrected');
  else await work.save(assign(order, { inDoubt: true }), 'put-in-doubt');
}

/** After a meter's total fell, the work that it raised is withdrawn, or is flagged if someone has begun it. */
export async function reconsiderCorrected(call: Call, today: string): Promise<void> {
  const fallen = await select(call.db, MeterEntity, { fell: true }).getMany();
  for (const { id: meterId, lifetime } of fallen) {
    for (const { id } of await select(call.db, ScheduleEntity, { meterId }).getMany()) {
      await call
        .commit(['WorkOrder', 'PmSchedule'], (work) => reconsider(work, id, today))
        .catch((error: unknown) => {
          if (isOutage(error)) throw error;
          log.error({ err: error, scheduleId: id }, 'A schedule could not follow its corrected meter');
        });
    }
    // A correction that came meanwhile keeps its turn.
    await call.db.query('UPDATE meters SET fell = false WHERE id = $1 AND lifetime >= $2', [meterId, lifetime]);
  }
}
