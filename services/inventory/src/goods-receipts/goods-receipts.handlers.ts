import {
  type GoodsReceipt,
  type GoodsReceiptRow,
  goodsReceipts,
  type Input,
  type Page,
  purchaseOrders,
  type ReceivableLine,
  type ReceivableOrder,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { assign, type Call, conflict, filter, Handles, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type ItemEntity, itemsOn } from '../items/item.entity';
import { Ledger } from '../ledger/ledger';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { lockProgress, type OrderProgressEntity } from '../ordering/order-progress.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { GoodsReceiptEntity, ReceiptLineEntity } from './goods-receipt.entity';

type Delivery = Input<typeof goodsReceipts.post>;

function askForOrder({ purchaseOrderId }: Delivery, call: Call): Promise<ReceivableOrder> {
  return call.ask(purchaseOrders.forReceiving, { id: purchaseOrderId });
}

@Controller()
export class GoodsReceiptHandlers {
  @Handles(goodsReceipts.post, askForOrder)
  async post(delivery: Delivery, work: UnitOfWork, order: ReceivableOrder): Promise<GoodsReceipt> {
    const warehouse = await warehouseInReach(work, order.warehouseId);
    const receipt = assign(
      new GoodsReceiptEntity().begin(work, { ...delivery, warehouse, divisionId: order.divisionId }),
      {
        purchaseOrderId: order.id,
        orderNumber: order.number,
        vendorId: order.vendorId,
        vendorName: order.vendorName,
        deliveryNote: delivery.deliveryNote,
      },
    );
    const items = await itemsOn(
      work,
      order.lines.flatMap(({ itemId }) => (itemId ? { itemId } : [])),
    );

    const progress = await lockProgress(work, order);
    if (progress.stopped) throw conflict('wrong-state', `${order.number} has just been cancelled or closed.`);
    if (progress.agreedIntent > order.intent) {
      throw conflict('stale-version', `${order.number} has just been amended. Check it again.`);
    }

    const lines = delivery.lines.flatMap(({ orderLineId, acceptedQuantity, rejectedQuantity = '0' }, index) => {
      const ordered = orderLine(order, orderLineId, `lines.${index}.orderLineId`);
      if (decimal(acceptedQuantity).plus(rejectedQuantity).isZero()) return [];

      accept(progress, order, ordered, acceptedQuantity, `lines.${index}.acceptedQuantity`);
      const item = stockedAsOrdered(items.get(ordered.itemId ?? ''), ordered, `lines.${index}.orderLineId`);
      return assign(new ReceiptLineEntity().of(acceptedQuantity, item), {
        orderLineId,
        rejectedQuantity: plain(rejectedQuantity),
        unitCost: ordered.landedCost,
      });
    });
    if (lines.length === 0) {
      throw refused('nothing-received', 'Every quantity is zero. Enter what was accepted or rejected.', 'lines');
    }
    await work.save(progress, 'received');

    const ledger = await Ledger.lockFor(work, receipt, lines);
    for (const line of lines) ledger.takeIn(receipt, line, line.unitCost);
    return showReceipt(await ledger.post(receipt));
  }

  @Handles(goodsReceipts.list)
  list(input: Input<typeof goodsReceipts.list>, call: Call): Promise<Page<GoodsReceiptRow>> {
    const query = call.db.createQueryBuilder(GoodsReceiptEntity, 'document');
    filter(query, { 'document.purchase_order_id = :value': input.purchaseOrderId });
    return listPosted(call, query, input, ['document.order_number', 'document.vendor_name', 'document.delivery_note']);
  }

  @Handles(goodsReceipts.get)
  async get({ id }: Input<typeof goodsReceipts.get>, call: Call): Promise<GoodsReceipt> {
    return showReceipt(await call.get(GoodsReceiptEntity, id));
  }
}

function orderLine(order: ReceivableOrder, id: string, field: string): ReceivableLine {
  const line = order.lines.find((each) => each.id === id);
  if (!line) throw refused('unknown-order-line', `This is not a line of ${order.number}.`, field);
  return line;
}

/** Only accepted goods count against the order. What was rejected is still owed. */
function accept(
  progress: OrderProgressEntity,
  order: ReceivableOrder,
  line: ReceivableLine,
  quantity: string,
  field: string,
): void {
  const where = `line ${order.lines.indexOf(line) + 1} (${line.itemCode ?? line.itemName})`;
  if (line.held) {
    throw conflict('awaiting-approval', `The amendment of ${where} must be approved before it is received.`, field);
  }

  const before = decimal(progress.received[line.id] ?? '0');
  const left = decimal(line.quantity).minus(before);
  if (left.lessThan(quantity)) {
    const detail = left.isZero()
      ? `Nothing is left to receive on ${where}.`
      : `Only ${plain(left)} left to receive on ${where}.`;
    throw refused('over-receipt', detail, field);
  }
  progress.received = { ...progress.received, [line.id]: plain(before.plus(quantity)) };
}

function stockedAsOrdered(
  found: ItemEntity | undefined,
  { unitId, unitCode }: ReceivableLine,
  field: string,
): ItemEntity {
  const item = known(found, 'item', field);
  if (item.unitId !== unitId) {
    const change = `${item.code} was ordered in ${unitCode} and is now stocked in ${item.unitCode}`;
    throw refused('unit-changed', `${change}. Change its unit back, or order it again.`, field);
  }
  return item;
}

function showReceipt(receipt: GoodsReceiptEntity): GoodsReceipt {
  return { ...showPosted(receipt), lines: receipt.lines.map((line) => ({ ...line, acceptedQuantity: line.quantity })) };
}
