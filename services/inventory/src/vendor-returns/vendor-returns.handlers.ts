import {
  type Input,
  type Page,
  type ReceivableOrder,
  type VendorReturn,
  type VendorReturnRow,
  vendorReturns,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, type Call, conflict, filter, Handles, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { GoodsReceiptEntity } from '../goods-receipts/goods-receipt.entity';
import { askForOrder, OrderTerms } from '../goods-receipts/order-terms';
import { itemsOn } from '../items/item.entity';
import { standingLines } from '../ledger/follow-ups';
import { Ledger } from '../ledger/ledger';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { lockProgress, OrderProgressEntity } from '../ordering/order-progress.entity';
import { reverse } from '../reversals/reverse';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { returnLine } from './return-line';
import { returnsOfAReceipt, VendorReturnEntity } from './vendor-return.entity';

type Sending = Input<typeof vendorReturns.post>;
type Undoing = Input<typeof vendorReturns.reverse>;

/** Goods that were to be replaced count as received again, so the order must have room for them. */
async function askForOrderIfReplaced({ id }: Undoing, call: Call): Promise<ReceivableOrder | null> {
  const document = await call.get(VendorReturnEntity, id);
  if (document.outcome !== 'replacement') return null;
  const { stopped } = await select(call.db, OrderProgressEntity, { id: document.purchaseOrderId }).getOneOrFail();
  return stopped ? null : askForOrder(document, call);
}

@Controller()
export class VendorReturnHandlers {
  @Handles(vendorReturns.post)
  async post(input: Sending, work: UnitOfWork): Promise<VendorReturn> {
    const { outcome, date, reason } = input;
    const receipt = await work.lock(GoodsReceiptEntity, { id: input.goodsReceiptId });
    const { purchaseOrderId, orderNumber, vendorId, vendorName } = receipt;
    const warehouse = await warehouseInReach(work, receipt.warehouseId);
    const document = assign(new VendorReturnEntity().follow(work, receipt, { warehouse, date, note: reason }), {
      goodsReceiptId: receipt.id,
      receiptNumber: receipt.number,
      purchaseOrderId,
      orderNumber,
      vendorId,
      vendorName,
      outcome,
    });

    const progress = await lockProgress(work, receipt.order);
    if (outcome === 'replacement' && progress.stopped) {
      const detail = `${orderNumber} is closed, so no replacement could be received. Return the goods for credit.`;
      throw refused('order-closed', detail, 'outcome');
    }

    const items = await itemsOn(
      work,
      receipt.lines.filter((line) => line.isStocked()),
    );
    const returned = await standingLines(work, returnsOfAReceipt, receipt);
    const going = input.lines.flatMap((given, index) => {
      if (decimal(given.quantity).isZero()) return [];
      const field = `lines.${index}.quantity`;
      const received = receipt.lines.find(({ id }) => id === given.receiptLineId);
      if (!received) {
        throw refused('unknown-line', `This is not a line of ${receipt.number}.`, `lines.${index}.receiptLineId`);
      }
      const earlier = returned.filter(({ receiptLineId }) => receiptLineId === received.id);
      const item = items.get(received.itemId ?? '');
      const line = returnLine(receipt, received, earlier, given, item, field);
      returned.push(line);
      if (outcome === 'replacement') progress.count(line.orderLineId, decimal(given.quantity).negated());
      else progress.countCredited(line.orderLineId, given.quantity);
      return { line, field };
    });
    if (going.length === 0) throw refused('nothing-returned', 'Every quantity is zero. Enter what goes back.', 'lines');
    await work.save(progress, 'taken-back');

    const stocked = going.flatMap(({ line }) => (line.isStocked() ? line : []));
    const ledger = await Ledger.lockFor(work, document, stocked);
    for (const { line, field } of going) {
      if (line.isStocked()) ledger.takeOut(document, line, field);
      else ledger.pass(document, line);
    }
    await ledger.post(document, receipt.purpose);
    return showPosted(document, work.caller);
  }

  @Handles(vendorReturns.reverse, askForOrderIfReplaced)
  async reverse(input: Undoing, work: UnitOfWork, order: ReceivableOrder | null): Promise<VendorReturn> {
    const document = await work.lock(VendorReturnEntity, input);
    const receipt = await work.lock(GoodsReceiptEntity, { id: document.goodsReceiptId });
    document.assertStands();

    if (order) {
      const terms = await OrderTerms.lock(work, order);
      for (const line of document.lines) terms.accept(terms.line(line.orderLineId, 'id'), line.returnedQuantity, 'id');
      await work.save(terms.progress, 'received');
    } else if (document.outcome === 'replacement') {
      throw conflict('wrong-state', `${receipt.orderNumber} was closed without these goods. Adjust the stock instead.`);
    } else {
      const progress = await lockProgress(work, receipt.order);
      for (const line of document.lines)
        progress.countCredited(line.orderLineId, decimal(line.returnedQuantity).negated());
      await work.save(progress, 'received');
    }
    await reverse(work, document, input);
    return showPosted(document, work.caller);
  }

  @Handles(vendorReturns.list)
  list(input: Input<typeof vendorReturns.list>, call: Call): Promise<Page<VendorReturnRow>> {
    const query = call.db.createQueryBuilder(VendorReturnEntity, 'document');
    filter(query, {
      'document.goods_receipt_id = :value': input.goodsReceiptId,
      'document.purchase_order_id = :value': input.purchaseOrderId,
    });
    return listPosted(call, query, input, ['document.receipt_number', 'document.order_number', 'document.vendor_name']);
  }

  @Handles(vendorReturns.get)
  async get({ id }: Input<typeof vendorReturns.get>, call: Call): Promise<VendorReturn> {
    return showPosted(await call.get(VendorReturnEntity, id), call.caller);
  }
}
