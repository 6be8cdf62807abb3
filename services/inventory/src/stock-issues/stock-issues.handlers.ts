import {
  holds,
  type Input,
  type JobReference,
  type Page,
  type StockIssue,
  type StockIssueRow,
  stockIssues,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  type Call,
  type Context,
  filter,
  Handles,
  lookUpDivision,
  lookUpJobToCharge,
  refused,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import type { CopiedMaster } from '../copied-masters/copied-masters';
import { assertNotFollowed, standingLines } from '../ledger/follow-ups';
import { totalOf } from '../ledger/lot-parts';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { BY_HAND, ReservationEntity } from '../reservations/reservation.entity';
import { reverse } from '../reversals/reverse';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { lookUpSiteOrAsset } from '../warehouses/location';
import { returnsOfAnIssue } from './issue-return.entity';
import { issueStock } from './issuing';
import { StockIssueEntity } from './stock-issue.entity';

type Issue = Input<typeof stockIssues.post>;

interface Purpose {
  asset?: CopiedMaster;
  job?: JobReference;
}

/** The warehouse's own asset is known here, so a plain issue needs no other service. */
async function lookUpPurpose(input: Issue, call: Call): Promise<Purpose> {
  const { assetId, jobId } = input;
  await lookUpDivision(input, call);
  return {
    asset: assetId ? usable(await lookUpSiteOrAsset('asset', assetId, call), 'asset', 'assetId') : undefined,
    job: jobId ? await lookUpJobToCharge(jobId, call) : undefined,
  };
}

@Controller()
export class StockIssueHandlers {
  @Handles(stockIssues.post, lookUpPurpose)
  async post(input: Issue, work: UnitOfWork, named: Purpose): Promise<StockIssue> {
    const warehouse = await warehouseInReach(work, input.warehouseId);
    const ids = input.lines.flatMap(({ reservationId }) => reservationId ?? []);
    const where = { id: In(ids), warehouseId: warehouse.id, holderType: BY_HAND };
    const reservations = ids.length > 0 ? await select(work.db, ReservationEntity, where).getMany() : [];

    const lines = input.lines.map(({ reservationId, ...line }, index) => {
      const reservation = reservations.find(({ id, itemId }) => id === reservationId && itemId === line.itemId);
      if (reservationId && !reservation) {
        const detail = `This is no reservation made by hand for this item in ${warehouse.name}.`;
        throw refused('unknown-reservation', detail, `lines.${index}.reservationId`);
      }
      return { ...line, holder: reservation?.holder };
    });
    const asset = named.asset ?? warehouse.asset;
    return showIssue(
      await issueStock(work, { ...input, id: work.stepRecordId, warehouse, asset, job: named.job, lines }),
      work,
    );
  }

  @Handles(stockIssues.reverse)
  async reverse(input: Input<typeof stockIssues.reverse>, work: UnitOfWork): Promise<StockIssue> {
    const issue = await work.lock(StockIssueEntity, input);
    await assertNotFollowed(work, returnsOfAnIssue, issue);
    await reverse(work, issue, input);
    return showIssue(issue, work);
  }

  @Handles(stockIssues.list)
  list(input: Input<typeof stockIssues.list>, call: Call): Promise<Page<StockIssueRow>> {
    const query = call.db.createQueryBuilder(StockIssueEntity, 'document');
    filter(query, {
      'document.asset_id = :value': input.assetId,
      'document.work_order_id = :value': input.workOrderId,
      'document.job_id = :value': input.jobId,
    });
    return listPosted(call, query, input, ['document.asset_name']);
  }

  @Handles(stockIssues.get)
  async get({ id }: Input<typeof stockIssues.get>, call: Call): Promise<StockIssue> {
    return showIssue(await call.get(StockIssueEntity, id), call);
  }
}

async function showIssue(issue: StockIssueEntity, context: Context): Promise<StockIssue> {
  const returned = await standingLines(context, returnsOfAnIssue, issue);
  const lines = issue.lines.map((line) => ({
    ...line,
    returnedQuantity: plain(totalOf(returned.filter(({ issueLineId }) => issueLineId === line.id))),
  }));
  const isOut = lines.some(({ quantity, returnedQuantity }) => decimal(returnedQuantity).lessThan(quantity));
  const mayReturn = isOut && holds(context.caller, 'stock-issue.post');
  return { ...showPosted(issue, context.caller, mayReturn ? ['return'] : []), lines };
}
