import { whereMaySign } from '@fairlead/approvals';
import {
  type Input,
  type OrderRow,
  type Page,
  type PurchaseOrder,
  purchaseOrders,
  type ReceivableOrder,
} from '@fairlead/contracts';
import { netPrice, plain } from '@fairlead/money';
import { type Call, conflict, filter, Handles, paginate, search, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { orderMatrix } from './order-matrix';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle, TO_RECEIVE } from './purchase-order.lifecycle';
import { boundToOrder, unsentLink } from '../vendor-links/links';
import { hasUnheldLines, showOrder } from './show-order';

@Controller()
export class PurchaseOrderQueries {
  @Handles(purchaseOrders.list)
  list(input: Input<typeof purchaseOrders.list>, call: Call): Promise<Page<OrderRow>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(PurchaseOrderEntity, 'po');
    withinReach(query, caller, 'po');
    search(query, input.q, ['po.number', 'po.former_number', 'po.vendor_name']);
    filter(query, {
      'po.status = :value': input.status,
      'po.vendor_id = :value': input.vendorId,
      'po.warehouse_id = :value': input.warehouseId,
      'po.division_id = :value': input.divisionId,
      'po.asset_id = :value': input.assetId,
      'po.work_order_id = :value': input.workOrderId,
      'po.job_id = :value': input.jobId,
      'po.project_id = :value': input.projectId,
      'po.date >= :value': input.from,
      'po.date <= :value': input.to,
      'po.vessel_asset_id = :value': input.aboardId,
      [`(${TO_RECEIVE}) AND po.due_on < :value`]: input.late ? call.today : undefined,
    });
    if (input.receivable) query.andWhere(`(${TO_RECEIVE})`);
    if (input.waitingOnMe) whereMaySign(query, caller, orderMatrix);
    return paginate(call, query, input, {
      sorts: {
        date: 'po.date',
        number: 'po.number',
        vendor: 'po.vendor_name',
        total: 'coalesce(po.base_total, po.total)',
      },
      toRow: (order) => showOrder(order, caller),
    });
  }

  @Handles(purchaseOrders.get)
  async get({ id }: Input<typeof purchaseOrders.get>, call: Call): Promise<PurchaseOrder> {
    const order = await call.get(PurchaseOrderEntity, id);
    const shown = showOrder(order, call.caller);
    const mayPassOn = shown.actions.includes('send') && order.sent?.revision === order.revision;
    return {
      ...shown,
      unsentLink: mayPassOn ? unsentLink(call, 'order', order, (to) => boundToOrder(order, to)) : null,
    };
  }

  @Handles(purchaseOrders.havingLines)
  async havingLines({ lineIds }: Input<typeof purchaseOrders.havingLines>, call: Call): Promise<string[]> {
    const query = call.db.createQueryBuilder(PurchaseOrderEntity, 'po').select('po.id', 'id').orderBy('po.number');
    withinReach(query, call.caller, 'po');
    filter(query, { 'po.id IN (SELECT document_id FROM purchase_order_lines WHERE id = ANY(:value))': lineIds });
    return (await query.getRawMany<{ id: string }>()).map(({ id }) => id);
  }

  @Handles(purchaseOrders.forReceiving)
  async forReceiving({ id }: Input<typeof purchaseOrders.forReceiving>, call: Call): Promise<ReceivableOrder> {
    const order = await call.get(PurchaseOrderEntity, id);
    // Whether a received order has room for more is for inventory to say.
    if (order.status !== 'received' && !hasUnheldLines(order)) orderLifecycle.assertCan('receive', order);
    if (order.underWay) throw conflict('wrong-state', `The buyer has asked to ${order.underWay} ${order.number}.`);

    const rate = order.exchangeRate ?? '1';
    const lines = order.lines.map((line) => ({
      ...line,
      held: order.heldLineIds.includes(line.id),
      creditPrice: plain(netPrice(line).times(rate)),
      landedCost: plain(
        netPrice(line)
          .plus(order.unitFreight[line.id] ?? '0')
          .times(rate),
      ),
    }));
    return { ...order, lines };
  }
}
