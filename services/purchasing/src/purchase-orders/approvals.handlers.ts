import { type Colleague, type Input, type PurchaseOrder, purchaseOrders, reaches, users } from '@fairlead/contracts';
import { assign, type Call, clock, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { namesIn, ruleFor } from '../approval-rules/approval-rules.queries';
import { firstUnsignable, planRoute, type RouteStep } from './approval-route';
import { type Catalogue, lookUpCatalogue, setContents } from './order-contents';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';
import { showOrder } from './purchase-orders.queries';
import { decide, leaveQueue, passOn } from './signing';

type Orders = typeof purchaseOrders;

interface Submission {
  catalogue: Catalogue;
  approvers: Colleague[];
  /** The look-ups hold for this version only. */
  version: number;
}

async function prepareSubmission({ id, version }: Input<Orders['submit']>, call: Call): Promise<Submission> {
  const order = await call.get(PurchaseOrderEntity, id);
  const [catalogue, approvers] = await Promise.all([
    lookUpCatalogue(order, call),
    call.ask(users.holding, { permission: 'purchase-order.approve' }),
  ]);
  return { catalogue, approvers, version: version ?? order.version };
}

@Controller()
export class ApprovalHandlers {
  @Handles(purchaseOrders.submit, prepareSubmission)
  async submit({ id }: Input<Orders['submit']>, work: UnitOfWork, submission: Submission): Promise<PurchaseOrder> {
    const { caller } = work;
    const order = await work.lock(PurchaseOrderEntity, { id, version: submission.version });
    orderLifecycle.assertCan('submit', order);

    await setContents(work, order, order, submission.catalogue);
    assign(order, {
      submittedBy: { id: caller.id, name: caller.name },
      submittedAt: clock.instant(),
      requesterIds: [...new Set([...order.requesterIds, caller.id])],
      reason: null,
    });
    order.approvals = await routeFor(work, order, submission.approvers);
    passOn(order);
    return showOrder(await work.save(order, 'submitted'), caller);
  }

  @Handles(purchaseOrders.withdraw)
  async withdraw(input: Input<Orders['withdraw']>, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, input);
    orderLifecycle.assertCan('withdraw', order);
    leaveQueue(order, 'draft');
    assign(order, { approvals: [], submittedBy: null, submittedAt: null });
    return showOrder(await work.save(order, 'withdrawn'), work.caller);
  }

  @Handles(purchaseOrders.approve)
  async approve(input: Input<Orders['approve']>, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, input);
    orderLifecycle.assertCan('approve', order);
    decide(order, work.caller, 'approved', input.comment ?? null);
    passOn(order);
    return showOrder(await work.save(order, 'approved'), work.caller);
  }

  @Handles(purchaseOrders.reject)
  async reject(input: Input<Orders['reject']>, work: UnitOfWork): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, input);
    orderLifecycle.assertCan('reject', order);
    decide(order, work.caller, 'rejected', input.reason);
    leaveQueue(order, 'rejected');
    order.reason = input.reason;
    return showOrder(await work.save(order, 'rejected'), work.caller);
  }
}

async function routeFor(work: UnitOfWork, order: PurchaseOrderEntity, approvers: Colleague[]): Promise<RouteStep[]> {
  const rule = await ruleFor(work, order.divisionId, order.total);
  if (!rule) {
    const where = order.divisionName ? ` in ${order.divisionName}` : '';
    throw refused(
      'no-approval-rule',
      `No approval rule covers ${order.total} ${order.currency}${where}. ` +
        'Ask an administrator to add one to the approval matrix.',
    );
  }

  const nameOf = await namesIn(work, [rule]);
  const route = planRoute(
    rule.levels.map(({ userIds, role }) => ({ role, users: userIds.map((id) => ({ id, name: nameOf(id) })) })),
    approvers.filter((approver) => !order.requesterIds.includes(approver.id) && reaches(approver, order.describe())),
  );

  const stuck = firstUnsignable(route);
  if (stuck !== undefined) {
    throw refused(
      'no-eligible-approver',
      `Nobody can sign level ${stuck + 1} (${route[stuck]?.label ?? ''}). A signer must be active, may approve orders ` +
        "in this order's division, did not raise or submit it, and signs one level only. " +
        'Ask an administrator to name someone else in the approval matrix, or to give someone the role.',
    );
  }
  return route;
}
