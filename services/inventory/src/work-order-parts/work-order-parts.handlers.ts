import { type EventOf, type Feed, id, type Input, type PartsProgress, workOrderParts } from '@fairlead/contracts';
import {
  assign,
  type Call,
  forEachApart,
  Handles,
  isOutage,
  Listens,
  Problem,
  Scheduled,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { z } from 'zod';
import { StockIssueEntity } from '../stock-issues/stock-issue.entity';
import { draw } from './drawing';
import { releaseAll, reserveAndSave } from './reserving';
import { lockParts, WorkOrderPartsEntity } from './work-order-parts.entity';

const issuesAndReturns = {
  source: 'inventory',
  recordTypes: ['stock-issue', 'issue-return'],
  state: z.object({ id, stockIssueId: id }).partial(),
} satisfies Feed;

async function lookAgain(work: UnitOfWork, workOrderId: string): Promise<void> {
  const row = await lockParts(work, workOrderId);
  if (row) await reserveAndSave(work, row);
}

@Controller()
export class WorkOrderPartsHandlers {
  @Handles(workOrderParts.settle)
  async settle(request: Input<typeof workOrderParts.settle>, work: UnitOfWork): Promise<PartsProgress> {
    const { workOrder, warehouseId, timeZone, needed } = request;
    const { number, divisionId, vesselAssetId, revision } = workOrder;
    const row =
      (await lockParts(work, workOrder.id)) ?? assign(new WorkOrderPartsEntity(), { id: workOrder.id, warehouseId });
    // A repeated or late request changes nothing, and hears what was decided.
    if (revision <= row.revision) return row;

    if (warehouseId !== row.warehouseId) await releaseAll(work, row);
    assign(row, { number, divisionId, vesselAssetId, warehouseId, timeZone, revision, refusal: null });
    try {
      await work.attempt(() => draw(work, row, request));
      row.needed = needed;
    } catch (error) {
      // A refusal is an answer too. It is kept, so that asking again later can't turn it into an issue.
      if (!(error instanceof Problem) || isOutage(error)) throw error;
      row.refusal = { code: error.code, detail: error.message };
    }
    await reserveAndSave(work, row);
    return row;
  }

  /** However stock came free, by a receipt, a transfer or a release, the oldest work order that lacks it gets it. */
  @Scheduled({ name: 'fill-shortages', every: { minutes: 5 }, afterChanges: true })
  async fillShortages(call: Call): Promise<void> {
    const fillable = await call.db.query<{ id: string }[]>(
      `SELECT id FROM work_order_parts AS waiting
       WHERE short AND EXISTS (
         SELECT FROM jsonb_each(parts) AS part JOIN balances AS balance
           ON balance.item_id = CAST(part.key AS uuid) AND balance.warehouse_id = waiting.warehouse_id
         WHERE CAST(part.value ->> 'short' AS numeric) > 0 AND balance.on_hand > balance.reserved)
       ORDER BY id`,
    );
    await forEachApart(fillable, (row) => call.commit(['Stock'], (work) => lookAgain(work, row.id)));
  }

  /** A storekeeper may return or reverse a work order's issue at the counter. */
  @Listens({ name: 'work-order-issues', feed: issuesAndReturns, touches: ['Stock'] })
  async followIssues(events: EventOf<typeof issuesAndReturns>[], work: UnitOfWork): Promise<void> {
    const issueIds = events.flatMap(({ state }) => state.stockIssueId ?? state.id ?? []);
    const issues = await select(work.db, StockIssueEntity, { id: Any(issueIds) }).getMany();
    const orderIds = new Set(issues.flatMap(({ workOrderId }) => workOrderId ?? []));
    for (const orderId of [...orderIds].sort()) await lookAgain(work, orderId);
  }
}
