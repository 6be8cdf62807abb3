import { type Input, pmSchedules, type WorkOrder } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { forecastOf, isDue, missedBy, type Point } from '@fairlead/rules';
import {
  assign,
  type Call,
  clock,
  conflict,
  earlierOf,
  forEachApart,
  Handles,
  known,
  Scheduled,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { companyOf, isSetUp } from '../company/copied-company.entity';
import { cancelWorkOrder } from '../work-orders/closing';
import { planParts } from '../work-orders/planned-parts';
import { numberAndSave, WorkOrderEntity } from '../work-orders/work-order.entity';
import { showWorkOrder } from '../work-orders/work-orders.queries';
import { furtherSteps, isDueWith, isLarger, mergeParts } from './absorption';
import { reconsiderCorrected } from './corrections';
import { ownOrderOf } from './ending';
import { lockSchedule, lockSchedulesOf, type ScheduleEntity } from './schedule.entity';
import { usageOf } from './usage';

function pointOf({ meterLifetime }: ScheduleEntity, today: string): Point {
  return { on: today, reading: meterLifetime };
}

@Controller()
export class RaisingHandlers {
  /** The one place that raises due work, whether a reading, a date, an edit or downtime made it due. */
  @Scheduled({ name: 'raise-due-work', every: { minutes: 1 }, afterChanges: true })
  async raiseDueWork(call: Call): Promise<void> {
    if (!(await isSetUp(call))) return;
    const today = clock.today((await companyOf(call)).timeZone);
    await reconsiderCorrected(call, today);
    const due = await call.db.query<{ assetId: string }[]>(
      `SELECT asset_id AS "assetId" FROM pm_schedules
       WHERE active AND work_order_id IS NULL AND next_due_on - lead_days <= $1
       UNION
       SELECT schedule.asset_id FROM meters AS meter JOIN pm_schedules AS schedule ON meter.id = meter_id
       WHERE schedule.active AND work_order_id IS NULL AND next_due_reading - lead_reading <= meter.lifetime`,
      [today],
    );
    await forEachApart(due, ({ assetId }) =>
      call.commit(['WorkOrder', 'PmSchedule'], (work) => raiseAllDue(work, assetId, today)),
    );
  }

  @Handles(pmSchedules.raise)
  async raiseEarly(input: Input<typeof pmSchedules.raise>, work: UnitOfWork): Promise<WorkOrder> {
    const { id, assetId, title, active, workOrderId } = await lockSchedule(work, input);
    if (!active) throw conflict('wrong-state', `${title} has ended. Resume it first.`);
    // A device that raised it with no link could not know that shore had done so too.
    const raised = work.caller.step && workOrderId && (await showWorkOrder(work, workOrderId));
    if (raised && raised.scheduleId === id) return raised;
    if (workOrderId) throw conflict('already-raised', `${title} has an open work order. Finish that one first.`);

    const schedules = await lockSchedulesOf(work, assetId);
    const schedule = schedules.find((each) => each.id === id);
    const order = await raise(work, known(schedule, 'schedule', 'id'), schedules, work.today);
    return showWorkOrder(work, order.id);
  }
}

async function raiseAllDue(work: UnitOfWork, assetId: string, today: string): Promise<void> {
  const schedules = await lockSchedulesOf(work, assetId);
  const smallerCount = (schedule: ScheduleEntity): number =>
    schedules.filter((each) => isLarger(schedule, each)).length;

  for (const schedule of schedules.toSorted((a, b) => smallerCount(b) - smallerCount(a))) {
    if (!schedule.active || schedule.workOrderId || !isDue(schedule, pointOf(schedule, today))) continue;

    const larger = await largerOpenOrder(work, schedule, schedules);
    if (larger) {
      absorb(larger, schedule);
      await work.save(larger, 'absorbed-a-service');
      await work.save(assign(schedule, { workOrderId: larger.id }), 'absorbed');
    } else {
      await raise(work, schedule, schedules, today);
    }
  }
}

/** Work that is deferred or under way takes on nothing more: the smaller service would wait, or be ticked off undone. */
async function largerOpenOrder(
  work: UnitOfWork,
  smaller: ScheduleEntity,
  schedules: ScheduleEntity[],
): Promise<WorkOrderEntity | undefined> {
  for (const larger of schedules.filter((each) => isLarger(each, smaller) && mayShareStore(each, smaller))) {
    const order = await ownOrderOf(work, larger);
    if (order?.isUntouched && !order.isDeferred && mayShareStore(order, smaller)) return order;
  }
  return undefined;
}

function mayShareStore(larger: { warehouseId: string | null }, smaller: ScheduleEntity): boolean {
  return larger.warehouseId === null || smaller.parts.length === 0 || larger.warehouseId === smaller.warehouseId;
}

export async function raise(
  work: UnitOfWork,
  schedule: ScheduleEntity,
  schedules: ScheduleEntity[],
  today: string,
): Promise<WorkOrderEntity> {
  const { assetId: id, assetCode: code, assetName: name, divisionId, vesselAssetId } = schedule;
  const order = assign(new WorkOrderEntity().of({ id, code, name, divisionId, vesselAssetId }).likeJob(schedule), {
    id: work.stepRecordId,
    kind: schedule.kind,
    scheduleId: schedule.id,
    checklist: schedule.checklist,
    dueOn: schedule.nextDueOn,
    dueReading: schedule.nextDueReading,
    meterId: schedule.meterId,
    plannedOn: forecastOf(schedule, (await usageOf(work, [schedule]))(schedule)) ?? today,
    missed: missedBy(schedule, pointOf(schedule, today)),
    raisedByReading: isDue({ ...schedule, nextDueOn: null }, pointOf(schedule, today)),
  });
  planParts(order, schedule.parts);

  const absorbed: ScheduleEntity[] = [];
  const superseded: WorkOrderEntity[] = [];
  for (const smaller of schedules.filter((each) => each.active && isLarger(schedule, each))) {
    const own = await ownOrderOf(work, smaller);
    const isFree = smaller.workOrderId === null || (own?.isUntouched && !own.isDeferred && own.absorbed.length === 0);
    if (!isFree || !mayShareStore(order, smaller) || !isDueWith(smaller, schedule, pointOf(smaller, today))) continue;
    absorb(order, smaller);
    absorbed.push(smaller);
    if (own) superseded.push(own);
  }

  await numberAndSave(work, order);
  await work.save(assign(schedule, { workOrderId: order.id }), 'fell-due');
  for (const smaller of absorbed) await work.save(assign(smaller, { workOrderId: order.id }), 'absorbed');
  for (const own of superseded) await cancelWorkOrder(work, own, `Absorbed by ${order.number}`);
  return order;
}

/** The order takes on the smaller service's steps and parts, and falls due no later than it. */
function absorb(order: WorkOrderEntity, smaller: ScheduleEntity): void {
  const { id, title, nextDueOn, nextDueReading, checklist, parts, warehouseId, warehouseName } = smaller;
  order.absorbed = [...order.absorbed, { id, name: title }];
  order.checklist = [...order.checklist, ...furtherSteps(order.checklist, checklist)];
  order.needsSignOff ||= smaller.needsSignOff;
  order.needsRiskAssessment ||= smaller.needsRiskAssessment;
  order.formId ??= smaller.formId;
  if (nextDueOn) order.dueOn = earlierOf(nextDueOn, order.dueOn ?? nextDueOn);
  if (nextDueReading && smaller.meterId === order.meterId && decimal(nextDueReading).lt(order.dueReading ?? '0')) {
    order.dueReading = nextDueReading;
  }
  if (parts.length === 0) return;
  assign(order, { warehouseId, warehouseName });
  planParts(order, mergeParts(order.parts, parts));
}
