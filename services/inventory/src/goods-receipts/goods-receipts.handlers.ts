import {
  type GoodsReceipt,
  type GoodsReceiptRow,
  goodsReceipts,
  holds,
  type Input,
  type Output,
  type Page,
  type ReceivableOrder,
} from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import {
  assign,
  type Call,
  type Context,
  filter,
  Handles,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any, Not } from 'typeorm';
import { ItemEntity } from '../items/item.entity';
import { assertNotFollowed, standingLines } from '../ledger/follow-ups';
import { Ledger } from '../ledger/ledger';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { lockProgress } from '../ordering/order-progress.entity';
import { reverse } from '../reversals/reverse';
import { returnsOfAReceipt, type VendorReturnLineEntity } from '../vendor-returns/vendor-return.entity';
import { reachedWarehouse } from '../warehouses/warehouse.entity';
import { GoodsReceiptEntity } from './goods-receipt.entity';
import { askForOrder, OrderTerms } from './order-terms';
import { receiptLine } from './receipt-line';

type Delivery = Input<typeof goodsReceipts.post>;
type Expected = typeof goodsReceipts.expected;

@Controller()
export class GoodsReceiptHandlers {
  @Handles(goodsReceipts.post, askForOrder, { writesAtCommit: true })
  async post(delivery: Delivery, work: UnitOfWork, order: ReceivableOrder): Promise<GoodsReceipt> {
    const terms = await OrderTerms.lock(work, order);
    const warehouse = reachedWarehouse(work.caller, terms.warehouse);
    const receipt = assign(
      new GoodsReceiptEntity().begin(work, { ...delivery, warehouse, divisionId: order.divisionId }),
      {
        id: work.stepRecordId,
        purchaseOrderId: order.id,
        orderNumber: order.number,
        vendorId: order.vendorId,
        vendorName: order.vendorName,
        deliveryNote: delivery.deliveryNote,
        assetId: order.assetId,
        workOrderId: order.workOrderId,
        jobId: order.jobId,
      },
    );

    const arrived = delivery.lines.flatMap((delivered, index) => {
      const field = `lines.${index}.acceptedQuantity`;
      const ordered = terms.line(delivered.orderLineId, `lines.${index}.orderLineId`);
      if (sum([delivered.acceptedQuantity, delivered.rejectedQuantity ?? '0']).isZero()) return [];

      const withinOrder = terms.accept(ordered, delivered.acceptedQuantity, field);
      return {
        line: receiptLine(receipt, { ...delivered, withinOrder }, ordered, terms.itemOf(ordered), field),
        field,
      };
    });
    if (arrived.length === 0) {
      throw refused('nothing-received', 'Every quantity is zero. Enter what was accepted or rejected.', 'lines');
    }

    const stocked = arrived.flatMap(({ line }) => (line.isStocked() ? line : []));
    const ledger = await Ledger.lockFor(work, receipt, stocked, terms.settings);
    for (const { line, field } of arrived) {
      if (line.isStocked()) ledger.takeIn(receipt, line, field);
      else ledger.pass(receipt, line);
    }
    await ledger.post(receipt, receipt.purpose);
    await work.save(terms.progress, 'received');
    return showWithReturns(receipt, [], work);
  }

  /** What it had accepted is open on the order again, unless that has been closed. */
  @Handles(goodsReceipts.reverse)
  async reverse(input: Input<typeof goodsReceipts.reverse>, work: UnitOfWork): Promise<GoodsReceipt> {
    const receipt = await work.lock(GoodsReceiptEntity, input);
    receipt.assertStands();
    await assertNotFollowed(work, returnsOfAReceipt, receipt);

    const progress = await lockProgress(work, receipt.order);
    for (const line of receipt.lines) progress.count(line.orderLineId, decimal(line.acceptedQuantity).negated());
    await reverse(work, receipt, input);
    await work.save(progress, 'taken-back');
    return showReceipt(receipt, work);
  }

  @Handles(goodsReceipts.expected)
  async expected({ id }: Input<Expected>, call: Call): Promise<Output<Expected>> {
    const { lines } = await askForOrder({ purchaseOrderId: id }, call);
    const ids = lines.flatMap(({ itemId }) => itemId ?? []);
    const tracked = await select(call.db, ItemEntity, { id: Any(ids), tracking: Not('none') }).getMany();
    return { tracking: Object.fromEntries(tracked.map((item) => [item.id, item.tracking])) };
  }

  @Handles(goodsReceipts.list)
  list(input: Input<typeof goodsReceipts.list>, call: Call): Promise<Page<GoodsReceiptRow>> {
    const query = call.db.createQueryBuilder(GoodsReceiptEntity, 'document');
    filter(query, {
      'document.purchase_order_id = :value': input.purchaseOrderId,
      'document.vendor_id = :value': input.vendorId,
    });
    return listPosted(call, query, input, ['document.order_number', 'document.vendor_name', 'document.delivery_note']);
  }

  @Handles(goodsReceipts.get)
  async get({ id }: Input<typeof goodsReceipts.get>, call: Call): Promise<GoodsReceipt> {
    return showReceipt(await call.get(GoodsReceiptEntity, id), call);
  }
}

async function showReceipt(receipt: GoodsReceiptEntity, context: Context): Promise<GoodsReceipt> {
  return showWithReturns(receipt, await standingLines(context, returnsOfAReceipt, receipt), context);
}

function showWithReturns(
  receipt: GoodsReceiptEntity,
  returned: VendorReturnLineEntity[],
  context: Context,
): GoodsReceipt {
  const lines = receipt.lines.map((line) => {
    const own = returned.filter(({ receiptLineId }) => receiptLineId === line.id);
    return { ...line, returnedQuantity: plain(sum(own.map(({ returnedQuantity }) => returnedQuantity))) };
  });
  const isKept = lines.some((line) => decimal(line.returnedQuantity).lessThan(line.acceptedQuantity));
  const mayReturn = isKept && holds(context.caller, 'goods-receipt.post');
  return { ...showPosted(receipt, context.caller, mayReturn ? ['return'] : []), lines };
}
