import { approveEach, decide, leaveQueue, lookUpApprovers, submitForApproval } from '@fairlead/approvals';
import {
  type BatchApproval,
  type BatchOutcome,
  type Colleague,
  type Input,
  type MasterReference,
  type ScrapRequest,
  scrapRequests,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  assign,
  type Call,
  Handles,
  lookUpDivision,
  nextNumber,
  personOf,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { linesFrom } from '../ledger/given-lines';
import { Ledger } from '../ledger/ledger';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { DisposalMethodEntity } from './disposal-method.entity';
import { scrapMatrix } from './scrap-matrix';
import { scrapLifecycle, ScrapRequestEntity } from './scrap-request.entity';
import { showRequest } from './scrap-requests.queries';
import { hold, release, writeOff } from './scrap-stock';
import { WriteOffLineEntity } from './write-off.entity';

type Requests = typeof scrapRequests;

interface Submission {
  division: MasterReference | null;
  approvers: Colleague[];
}

async function prepareSubmission(input: Input<Requests['create']>, call: Call): Promise<Submission> {
  const [division, approvers] = await Promise.all([lookUpDivision(input, call), lookUpApprovers(call, scrapMatrix)]);
  return { division, approvers };
}

async function newRequest(
  work: UnitOfWork,
  input: Input<Requests['create']>,
  { division }: Submission,
): Promise<ScrapRequestEntity> {
  const { caller, db } = work;
  const warehouse = await warehouseInReach(work, input.warehouseId);
  const request = assign(new ScrapRequestEntity(), {
    date: work.today,
    warehouseId: warehouse.id,
    warehouseName: warehouse.name,
    divisionId: division?.id ?? warehouse.divisionId,
    divisionName: division?.name ?? warehouse.divisionName,
    vesselAssetId: warehouse.vesselAssetId,
    reason: input.reason,
    currency: caller.company.baseCurrency,
    raisedBy: personOf(caller),
  });
  assertOwnDivision(caller, request.divisionId);
  if (!input.disposalMethodId) return request;

  const found = await select(db, DisposalMethodEntity, { id: input.disposalMethodId }).getOne();
  const { id, name } = usable(found, 'method', 'disposalMethodId');
  return assign(request, { disposalMethodId: id, disposalMethodName: name });
}

@Controller()
export class ScrapRequestHandlers {
  @Handles(scrapRequests.create, prepareSubmission)
  async create(input: Input<Requests['create']>, work: UnitOfWork, submission: Submission): Promise<ScrapRequest> {
    const request = await newRequest(work, input, submission);
    const lines = await linesFrom(work, WriteOffLineEntity, input.lines);
    // The stock is locked before the number is taken, as for every posting.
    const ledger = await Ledger.lockFor(work, request, lines);
    request.number = await nextNumber(work, 'SCR', request.date);
    hold(work, ledger, request, lines);

    await submitForApproval(work, request, request.value, submission.approvers);
    if (request.isWaiting) await ledger.save();
    else await writeOff(work, ledger, request);
    return showRequest(await work.save(request, 'submitted'), work.caller);
  }

  @Handles(scrapRequests.approve)
  async approve({ comment = null, ...which }: Input<Requests['approve']>, work: UnitOfWork): Promise<ScrapRequest> {
    const request = await work.lock(ScrapRequestEntity, which);
    scrapLifecycle.assertCan('approve', request);
    decide(request, work.caller, { outcome: 'approved', comment });
    if (!request.isWaiting) await writeOff(work, await Ledger.lockFor(work, request, request.lines), request);
    return showRequest(await work.save(request, 'approved'), work.caller);
  }

  /** Locks every request and then all of their stock first, in the order that other postings do. */
  @Handles(scrapRequests.approveMany)
  async approveMany(batch: BatchApproval, work: UnitOfWork): Promise<BatchOutcome> {
    const ids = batch.documents.map(({ id }) => id);
    const requests = await work.lockByIds(ScrapRequestEntity, ids);
    await Ledger.lock(
      work,
      requests.flatMap(({ warehouseId, lines }) => lines.map(({ itemId }) => ({ warehouseId, itemId }))),
    );
    return approveEach(work, batch, (input) => this.approve(input, work));
  }

  @Handles(scrapRequests.reject)
  async reject({ reason, ...which }: Input<Requests['reject']>, work: UnitOfWork): Promise<ScrapRequest> {
    const request = await work.lock(ScrapRequestEntity, which);
    scrapLifecycle.assertCan('reject', request);
    decide(request, work.caller, { outcome: 'rejected', comment: reason });
    await release(work, request);
    return showRequest(await work.save(assign(request, { status: 'rejected' }), 'rejected'), work.caller);
  }

  @Handles(scrapRequests.withdraw)
  async withdraw(input: Input<Requests['withdraw']>, work: UnitOfWork): Promise<ScrapRequest> {
    const request = await work.lock(ScrapRequestEntity, input);
    scrapLifecycle.assertCan('withdraw', request);
    leaveQueue(request);
    await release(work, request);
    return showRequest(await work.save(assign(request, { status: 'withdrawn' }), 'withdrawn'), work.caller);
  }
}
