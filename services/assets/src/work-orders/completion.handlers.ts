import { isDeepStrictEqual } from 'node:util';
import { type EventOf, type Input, partsProgressFeed, type WorkOrder, workOrders } from '@fairlead/contracts';
import { assertChecked, assertRaisedBy, partsToMove } from '@fairlead/rules';
import {
  assign,
  type Call,
  conflict,
  dateAt,
  earlierOf,
  Handles,
  Intent,
  inUtc,
  Listens,
  personOf,
  refused,
  Runs,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { inTheFuture } from '../meters/meter-log';
import { openLog } from '../meters/readings.handlers';
import { finish } from './closing';
import { raiseDefects } from './defects';
import { lockOrder, lockOrderTo } from './locking';
import { requestParts, takeAnswer } from './parts-requests';
import { reviseParts } from './planned-parts';
import { assertPrecautionsOfWork } from './precautions';
import { askStoresJob, WorkOrderEntity } from './work-order.entity';
import { showWorkOrder } from './work-orders.queries';
import { recordWork, withPlannedLimits } from './work-record';

type Request = Input<typeof workOrders.complete>;
type Verb = 'issue-parts' | 'complete';
/** There is none when no stock had to move. */
type Asked = { id: string } | undefined;

/**
 * Only inventory can move stock. So parts are issued in three steps: commit the intent, ask inventory, and settle by
 * its answer. A job finishes what a crash or an outage interrupts. Totals are asked for, so a repeat moves nothing.
 */
@Controller()
export class CompletionHandlers {
  @Handles(workOrders.issueParts, (request, call) => commitIntent('issue-parts', request, call))
  async issueParts(request: Request, work: UnitOfWork, asked: Asked): Promise<WorkOrder> {
    if (asked) await assertIssued(work, asked.id);
    else await lockOrderTo('issue-parts', work, request);
    return showWorkOrder(work, request.id);
  }

  @Handles(workOrders.complete, (request, call) => commitIntent('complete', request, call))
  async complete(request: Request, work: UnitOfWork, asked: Asked): Promise<WorkOrder> {
    if (asked) await assertIssued(work, asked.id);
    else {
      const order = await lockOrderTo('complete', work, request);
      if (movesStock(partsToMove('complete', order, request))) {
        throw conflict('stale-version', `The parts of ${order.number} have just changed. Check them again.`);
      }
      const at = await writeUp(work, order, request);
      reviseParts(order);
      await finish(work, order, at, personOf(work.caller));
    }
    return showWorkOrder(work, request.id);
  }

  /** It reserves for new and changed orders too. */
  @Runs(askStoresJob)
  async requestParts(id: string, call: Call): Promise<void> {
    const order = await call.get(WorkOrderEntity, id);
    if (order.partsRevision > order.answeredRevision) await requestParts(call, order);
  }

  @Listens({ name: 'parts-progress', feed: partsProgressFeed, touches: ['WorkOrder', 'PmSchedule'] })
  async follow(events: EventOf<typeof partsProgressFeed>[], work: UnitOfWork): Promise<void> {
    for (const { state } of events) await takeAnswer(work, state);
  }
}

function movesStock(issued: Record<string, string>): boolean {
  return Object.keys(issued).length > 0;
}

/** Takes what is sent with a completion, and returns its time. Reopened work keeps its first unless given another. */
async function writeUp(work: UnitOfWork, order: WorkOrderEntity, request: Request): Promise<string> {
  const at = inUtc(request.at ?? (request.reading ? null : order.completedAt) ?? work.now);
  const fault = inTheFuture(at);
  if (fault) throw refused(fault.code, fault.detail, 'at');
  // A device shows scheduled work as soon as it is due, and shore may have raised its order only on hearing of that.
  const mayPrecedeOrder = request.pastWork === true || Boolean(work.caller.step && order.scheduleId);
  if (!mayPrecedeOrder) assertRaisedBy(order, at, work.caller.company.timeZone);

  const doneOn = earlierOf(dateAt(at, work.caller.company.timeZone), work.today);
  const checklist = request.checklist && withPlannedLimits(order, request.checklist);
  await recordWork(work, order, { ...request, checklist }, doneOn);
  assertChecked(order);
  await raiseDefects(work, order, doneOn);
  if (request.reading) {
    if (order.meterId === null) throw refused('no-meter', `${order.number} is not counted by a meter.`, 'reading');
    await (await openLog(work, order.meterId)).record({ value: request.reading, at }, 'reading');
  }
  return at;
}

async function intend(work: UnitOfWork, verb: Verb, request: Request): Promise<WorkOrderEntity> {
  const current = await lockOrder(work, { id: request.id });
  const issued = partsToMove(verb, current, request);
  const { intent } = current;
  // A retry joins the intent of the first try, which has moved the version on.
  if (intent && Boolean(intent.completedAt) === (verb === 'complete') && isDeepStrictEqual(intent.issued, issued)) {
    return current;
  }

  const order = await lockOrderTo(verb, work, request);
  const completedAt = verb === 'complete' ? await writeUp(work, order, request) : null;
  assign(order, { intent: { caller: work.caller, issued, completedAt }, partsRefusal: null });
  reviseParts(order);
  return work.save(order, 'asked-for-parts');
}

async function commitIntent(verb: Verb, request: Request, call: Call): Promise<Intent | undefined> {
  if (verb === 'complete') await assertPrecautionsOfWork(request, call);
  const seen = await call.get(WorkOrderEntity, request.id);
  if (!seen.isUnfinished || !movesStock(partsToMove(verb, seen, request))) return undefined;
  return call.commit(['WorkOrder', 'Meter'], async (work) => {
    const { id } = await intend(work, verb, request);
    return new Intent(askStoresJob, { id });
  });
}

async function assertIssued(work: UnitOfWork, id: string): Promise<void> {
  const { partsRefusal, partsRefusalCode } = await work.get(WorkOrderEntity, id);
  if (partsRefusal) throw refused(partsRefusalCode ?? 'parts-refused', partsRefusal, 'parts');
}
