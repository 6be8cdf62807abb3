import { type PartProgress, type PartsProgress, workOrderParts } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { assign, type Call, clock, dateAt, earlierOf, known, personOf, type UnitOfWork } from '@fairlead/service-kit';
import { companyOf } from '../company/copied-company.entity';
import { finish } from './closing';
import { lockOrder } from './locking';
import { reviseParts } from './planned-parts';
import type { PartLineEntity, WorkOrderEntity } from './work-order.entity';

const NOTHING: PartProgress = { reserved: '0', issued: '0', short: '0', cost: '0' };

/** What is returned was not needed after all, and what is drawn beyond the plan was. */
function neededAfter({ quantity, issuedQuantity }: PartLineEntity, issued: string | undefined): string {
  if (issued === undefined) return quantity;
  return decimal(issued).lessThan(issuedQuantity) || decimal(issued).greaterThan(quantity) ? issued : quantity;
}

/** Tells inventory how the order's parts are to stand, and takes its answer. It is safe to repeat at any time. */
export async function requestParts(call: Call, order: WorkOrderEntity): Promise<void> {
  const { id, number, divisionId, vesselAssetId, assetId, assetName, partsRevision: revision, intent } = order;
  const issued = intent?.issued ?? {};
  const isOpen = order.isUnfinished && !intent?.completedAt;
  const needed = (isOpen ? order.lines : []).map(
    (line) => [line.itemId, neededAfter(line, issued[line.itemId])] as const,
  );

  const { timeZone } = await companyOf(call);
  const usedOn = intent?.completedAt && earlierOf(dateAt(intent.completedAt, timeZone), clock.today(timeZone));
  const progress = await (intent ? call.onBehalfOf(intent.caller) : call).ask(workOrderParts.settle, {
    workOrder: { id, number, divisionId, vesselAssetId, assetId, assetName, revision },
    warehouseId: known(order.warehouseId, 'warehouse', 'warehouseId'),
    timeZone,
    date: usedOn ?? undefined,
    needed: Object.fromEntries(needed),
    issued,
  });
  await call.commit(['WorkOrder', 'PmSchedule'], (work) => takeAnswer(work, progress));
}

/** Inventory's answer comes as a reply and as an event. Whichever is first settles the intent. */
export async function takeAnswer(work: UnitOfWork, progress: PartsProgress): Promise<void> {
  const order = await lockOrder(work, { id: progress.id });
  if (progress.version <= order.progressVersion) return;

  const intent = progress.revision === order.partsRevision ? order.intent : null;
  const shortBefore = shortOf(order);
  const isUnasked = progress.revision === order.answeredRevision;
  for (const line of order.lines) {
    if (intent && !progress.refusal) line.quantity = neededAfter(line, intent.issued[line.itemId]);
    const { reserved, issued, short, cost } = progress.parts[line.itemId] ?? NOTHING;
    assign(line, { reservedQuantity: reserved, issuedQuantity: issued, shortQuantity: short, cost });
  }
  assign(order, {
    progressVersion: progress.version,
    answeredRevision: progress.revision,
    partsCost: plain(sum(Object.values(progress.parts).map(({ cost }) => cost))),
    short: order.isUnfinished && shortOf(order) > 0,
  });

  if (!intent) {
    await work.save(order, isUnasked && shortOf(order) < shortBefore ? 'parts-arrived' : 'reserved-parts');
    return;
  }
  assign(order, {
    intent: null,
    partsRefusal: progress.refusal?.detail ?? null,
    partsRefusalCode: progress.refusal?.code,
  });
  if (progress.refusal) {
    // The refused request may have carried a change of plan too, which still stands.
    reviseParts(order);
    await work.save(order, 'was-refused-parts');
  } else if (intent.completedAt) {
    await finish(work, order, intent.completedAt, personOf(intent.caller));
  } else {
    await work.save(order, 'issued-parts');
  }
}

function shortOf({ lines }: WorkOrderEntity): number {
  return sum(lines.map(({ shortQuantity }) => shortQuantity)).toNumber();
}
