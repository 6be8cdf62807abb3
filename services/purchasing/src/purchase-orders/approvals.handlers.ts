import { approveEach, decide, leaveQueue, lookUpApprovers, submitForApproval } from '@fairlead/approvals';
import {
  type BatchApproval,
  type BatchOutcome,
  type Colleague,
  type Input,
  type PurchaseOrder,
  purchaseOrders,
} from '@fairlead/contracts';
import { assign, type Call, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { dropAmendment, markAgreed } from '../amendments/revisions';
import { goesOverBudget } from '../budgets/budget-check';
import { waiverOf } from '../quotes/quote-rule';
import { vendorToBuyFrom } from '../vendors/vendor.entity';
import { type Catalogue, lookUpCatalogue } from './catalogue';
import { fillDraft } from './drafts';
import { lookUpRate } from './exchange-rate';
import { noPrice } from './no-price';
import { orderMatrix } from './order-matrix';
import { release } from './order-progress';
import { setBaseTotal, termsOfLine } from './order-terms';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';
import { saveAndShow, saveOrders } from './save-order';

type Orders = typeof purchaseOrders;

interface Submission {
  catalogue: Catalogue;
  approvers: Colleague[];
  exchangeRate: string;
  overBudget: boolean;
  /** The look-ups hold for this version only. */
  version: number;
}

async function prepareSubmission({ id, version }: Input<Orders['submit']>, call: Call): Promise<Submission> {
  const order = await call.get(PurchaseOrderEntity, id);
  const [catalogue, approvers, exchangeRate] = await Promise.all([
    lookUpCatalogue(order, call),
    lookUpApprovers(call, orderMatrix),
    lookUpRate(order.currency, call),
  ]);
  const overBudget = await goesOverBudget(call, order, exchangeRate);
  return { catalogue, approvers, exchangeRate, overBudget, version: version ?? order.version };
}

export async function submitDraft(
  work: UnitOfWork,
  order: PurchaseOrderEntity,
  exchangeRate: string,
  approvers: Colleague[],
  overBudget?: boolean,
): Promise<void> {
  assign(order, { status: 'pending', exchangeRate, reason: null });
  setBaseTotal(order, work.caller.company.baseCurrency);

  const understated = order.unpricedLines.length > 0;
  await submitForApproval(work, order, order.baseTotal ?? order.total, approvers, { understated, overBudget });
  if (!order.isWaiting) release(order);
}

@Controller()
export class ApprovalHandlers {
  @Handles(purchaseOrders.submit, prepareSubmission, { writesAtCommit: true })
  async submit(
    { id, despiteNoPrice, waiver: reason }: Input<Orders['submit']>,
    work: UnitOfWork,
    submission: Submission,
  ): Promise<PurchaseOrder> {
    const { catalogue, approvers, exchangeRate, version } = submission;
    const order = await work.lock(PurchaseOrderEntity, { id, version });
    orderLifecycle.assertCan('submit', order);

    await fillDraft(work, order, { draft: { ...order, lines: order.lines.map(termsOfLine) }, catalogue });
    await submitDraft(work, order, exchangeRate, approvers, submission.overBudget);
    const [unpriced] = order.unpricedLines;
    if (unpriced && !order.isWaiting && !despiteNoPrice) throw noPrice(unpriced);

    const waiver = await waiverOf(work, order, reason ?? order.sourcing?.waiver, 'waiver');
    if (waiver) order.sourcing = { requestId: null, requestNumber: null, ...order.sourcing, waiver };
    return saveAndShow(work, order, 'submitted');
  }

  @Handles(purchaseOrders.withdraw)
  async withdraw(input: Input<Orders['withdraw']>, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, input);
    orderLifecycle.assertCan('withdraw', order);
    leaveQueue(order);
    if (order.amending) {
      await dropAmendment(work, order, { status: 'withdrawn', objection: null });
    } else {
      assign(order, { status: 'draft', approvals: [], submittedBy: null, submittedAt: null });
      if (order.currency !== work.caller.company.baseCurrency) assign(order, { exchangeRate: null, baseTotal: null });
    }
    return saveAndShow(work, order, 'withdrawn');
  }

  @Handles(purchaseOrders.approve, undefined, { writesAtCommit: true })
  async approve(input: Input<Orders['approve']>, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, input);
    orderLifecycle.assertCan('approve', order);
    decide(order, work.caller, { outcome: 'approved', comment: input.comment ?? null });
    await vendorToBuyFrom(work, order.vendorId);

    if (!order.isWaiting) {
      if (order.amending) await markAgreed(work, order);
      release(order);
    }
    return saveAndShow(work, order, 'approved');
  }

  @Handles(purchaseOrders.approveMany)
  approveMany(batch: BatchApproval, work: UnitOfWork): Promise<BatchOutcome> {
    return approveEach(work, batch, (input) => this.approve(input, work));
  }

  @Handles(purchaseOrders.reject)
  async reject({ reason, ...which }: Input<Orders['reject']>, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, which);
    orderLifecycle.assertCan('reject', order);
    decide(order, work.caller, { outcome: 'rejected', comment: reason });
    if (!order.amending) return saveAndShow(work, assign(order, { status: 'rejected', reason }), 'rejected');

    // The trail keeps the rejection apart from the return to the approved terms.
    await saveOrders(work, [order], 'rejected');
    await dropAmendment(work, order, { status: 'rejected', objection: reason });
    return saveAndShow(work, order, 'restored');
  }
}
