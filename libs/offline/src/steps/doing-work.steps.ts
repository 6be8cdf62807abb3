import { type WorkOrder, type WorkOrderPart, workOrders } from '@fairlead/contracts';
import { advance, assertChecked, assertRaisedBy, inUtc, partsToMove } from '@fairlead/rules';
import { keptMeters, keptSchedules } from '../kept/maintenance.kept';
import { keptStops } from '../kept/readiness.kept';
import { assertHasCome, readMeter } from './reading';
import { assertPrecautionsAboard } from './safety-places';
import { type StepContext, stepOf, type Stocked } from './step-definition';
import { aboutWork, completionMerges, editMerges, planned, putWork, recorded, UNTOUCHED, workTo } from './work-record';

function withIssued({ parts }: WorkOrder, totals: Partial<Record<string, string>>): WorkOrderPart[] {
  return parts.map((part) => {
    const issuedQuantity = totals[part.itemId];
    return issuedQuantity === undefined ? part : { ...part, ...UNTOUCHED, issuedQuantity };
  });
}

function partsOf({ warehouseId, parts }: WorkOrder): Stocked {
  return { warehouseId, lines: parts };
}

/** Work that was completed once moves no schedule on again. */
function advanceSchedules(
  order: WorkOrder,
  on: string,
  lifetimeOf: (meterId: string | null) => string | null,
  step: StepContext,
): void {
  const schedules = [order.scheduleId, ...order.absorbed.map(({ id }) => id)].flatMap(
    (id) => step.find(keptSchedules, id) ?? [],
  );
  for (const schedule of schedules.filter(({ workOrderId }) => workOrderId === order.id)) {
    const done = { on, reading: lifetimeOf(schedule.meterId) };
    const next = advance(schedule, done);
    const moved = { ...schedule, ...next, lastDoneOn: on, lastDoneReading: done.reading, forecastOn: next.nextDueOn };
    step.put(keptSchedules, { ...moved, workOrderId: null, workOrderNumber: null }, { follows: true });
  }
}

export const update = stepOf(workOrders.update, {
  ...aboutWork('Recorded work'),
  merges: editMerges,
  apply(edit, step) {
    const order = workTo('edit', edit.id, step);
    return putWork(step.changed(order, { ...planned(order, edit, step), ...recorded(order, edit, step) }), step);
  },
});

export const start = stepOf(workOrders.start, {
  ...aboutWork('Started'),
  apply({ id }, step) {
    const order = workTo('start', id, step);
    assertPrecautionsAboard({ ...order, formId: null }, step);
    const begun = { startedAt: order.startedAt ?? step.now, assignee: order.assignee ?? step.doing.by };
    return putWork(step.changed(order, { ...begun, status: 'in-progress', reason: null }), step);
  },
});

export const hold = stepOf(workOrders.hold, {
  ...aboutWork('Put on hold'),
  apply: ({ id, reason }, step) => putWork(step.changed(workTo('hold', id, step), { status: 'on-hold', reason }), step),
});

export const issueParts = stepOf(workOrders.issueParts, {
  ...aboutWork('Issued parts'),
  merges: completionMerges,
  moves: partsOf,
  apply(input, step) {
    const order = workTo('issue-parts', input.id, step);
    return putWork(step.changed(order, { parts: withIssued(order, partsToMove('issue-parts', order, input)) }), step);
  },
});

export const complete = stepOf(workOrders.complete, {
  ...aboutWork('Completed'),
  merges: completionMerges,
  moves: partsOf,
  apply(input, step) {
    const before = workTo('complete', input.id, step);
    const order = step.changed(before, recorded(before, input, step));
    assertChecked(order);
    assertPrecautionsAboard(order, step);
    const at = inUtc(input.at ?? (input.reading ? null : order.completedAt) ?? step.now);
    assertHasCome(at, step);
    if (!input.pastWork && !order.scheduleId) assertRaisedBy(order, at, step.profile.company.timeZone);

    const meter = input.reading && order.meterId ? step.get(keptMeters, order.meterId) : undefined;
    const read = meter && input.reading ? readMeter(meter, { value: input.reading, at }, 'reading', step) : undefined;
    const lifetimeOf = (meterId: string | null): string | null =>
      (meterId === read?.meterId ? read.lifetime : step.find(keptMeters, meterId)?.lifetime) ?? null;
    const completedOn = step.dayOf(at);
    if (order.completedAt === null) advanceSchedules(order, completedOn, lifetimeOf, step);

    const stop = step.find(keptStops, order.id);
    if (stop && order.kind === 'corrective') {
      step.putUnder(keptStops, order.id, {
        ...stop,
        message: `${order.title} is done aboard, and shore has yet to check her again.`,
      });
    }
    return putWork(
      {
        ...order,
        ...{ status: 'completed', reason: null, short: false, overdue: false, awaitsSignOff: order.needsSignOff },
        ...{ completedAt: at, completedOn, completedBy: step.doing.by, completedReading: lifetimeOf(order.meterId) },
        parts: withIssued(order, partsToMove('complete', order, input)),
      },
      step,
    );
  },
});

export const reopen = stepOf(workOrders.reopen, {
  ...aboutWork('Reopened'),
  apply({ id, reason = null }, step) {
    const undone = { completedOn: null, completedBy: null, signedOffBy: null, awaitsSignOff: false };
    return putWork(step.changed(workTo('reopen', id, step), { ...undone, status: 'in-progress', reason }), step);
  },
});
