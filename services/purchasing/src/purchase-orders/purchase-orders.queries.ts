import {
  type Caller,
  holds,
  type Input,
  type OrderRow,
  type Page,
  type PurchaseOrder,
  purchaseOrders,
  type ReceivableOrder,
} from '@fairlead/contracts';
import { type Call, conflict, filter, Handles, paginate, search, withinDivisions } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { signerKeysOf, waitingStep } from './approval-route';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle, RECEIVABLE } from './purchase-order.lifecycle';
import { barToSigning } from './signing';

export function showOrder(order: PurchaseOrderEntity, caller: Caller): PurchaseOrder {
  const actions = orderLifecycle
    .actionsFor(order, caller)
    .filter((verb) => !((verb === 'approve' || verb === 'reject') && barToSigning(order, caller)));
  return {
    ...order,
    waitingOn: order.status === 'pending' ? (waitingStep(order.approvals)?.label ?? null) : null,
    actions: order.stopping ? [] : actions,
  };
}

@Controller()
export class PurchaseOrderQueries {
  @Handles(purchaseOrders.list)
  list(input: Input<typeof purchaseOrders.list>, call: Call): Promise<Page<OrderRow>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(PurchaseOrderEntity, 'po');
    withinDivisions(query, caller, 'po.division_id');
    search(query, input.q, ['po.number', 'po.vendor_name']);
    filter(query, {
      'po.status = :value': input.status,
      'po.status = ANY(:value)': input.receivable ? RECEIVABLE : undefined,
      'po.vendor_id = :value': input.vendorId,
      'po.warehouse_id = :value': input.warehouseId,
      'po.division_id = :value': input.divisionId,
      'po.date >= :value': input.from,
      'po.date <= :value': input.to,
    });
    if (input.waitingOnMe) {
      filter(query, {
        "po.status = 'pending' AND po.signers && :value": holds(caller, 'purchase-order.approve')
          ? signerKeysOf(caller)
          : [],
        ':value <> ALL(po.barred_ids)': caller.id,
      });
    }
    return paginate(call, query, input, {
      sorts: { date: 'po.date', number: 'po.number', vendor: 'po.vendor_name', total: 'po.total' },
      toRow: (order) => showOrder(order, caller),
    });
  }

  @Handles(purchaseOrders.get)
  async get({ id }: Input<typeof purchaseOrders.get>, call: Call): Promise<PurchaseOrder> {
    return showOrder(await call.get(PurchaseOrderEntity, id), call.caller);
  }

  @Handles(purchaseOrders.forReceiving)
  async forReceiving({ id }: Input<typeof purchaseOrders.forReceiving>, call: Call): Promise<ReceivableOrder> {
    const order = await call.get(PurchaseOrderEntity, id);
    // Whether a received order has room for more is for inventory to say.
    if (order.status !== 'received') orderLifecycle.assertCan('receive', order);
    if (order.stopping) throw conflict('wrong-state', `The buyer has asked to ${order.stopping} ${order.number}.`);
    const lines = order.lines.map((line) => ({
      ...line,
      stockUnitId: line.unitId,
      creditPrice: line.unitPrice,
      landedCost: line.unitPrice,
    }));
    return { ...order, lines };
  }
}
