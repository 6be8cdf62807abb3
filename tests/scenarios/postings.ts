import {
  goodsReceipts,
  issueReturns,
  openingStock,
  reservations,
  scrapRequests,
  stockAdjustments,
  stockCounts,
  stockIssues,
  stockTransfers,
  transferReceipts,
  purchaseOrders,
  vendorReturns,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';

const negative = (value) => decimal(value).negated().toFixed();
const part = (quantity) => decimal(quantity).dividedBy(3).toDecimalPlaces(3).clamp('0.001', Infinity).toFixed();

/**
 * Every kind of posting, for the ledger's property test. Each gets the same random terms, with `earlier(kind)` to pick
 * a document that was posted before. It answers with what it posted, the operations that can reverse that, and the
 * change in the value of all stock, in warehouses and in transit. It may answer nothing, or be refused by a rule.
 */
export const postings = {
  async opening({ admin, warehouseId, date, entering }) {
    const document = await admin.call(openingStock.post, { warehouseId, date, lines: entering });
    return { document, operations: openingStock, change: document.value };
  },

  async receipt({ admin, vendorId, warehouseId, date, entering }) {
    const lines = entering.map(({ itemId, quantity, unitCost }) => ({ itemId, quantity, unitPrice: unitCost }));
    const { id } = await admin.call(purchaseOrders.create, { vendorId, warehouseId, lines });
    const order = await admin.call(purchaseOrders.submit, { id });
    const document = await admin.call(goodsReceipts.post, {
      purchaseOrderId: id,
      date,
      lines: entering.map((line, at) => ({
        ...line,
        orderLineId: order.lines[at].id,
        acceptedQuantity: line.quantity,
      })),
    });
    return { document, operations: goodsReceipts, change: document.value };
  },

  async 'vendor-return'({ admin, earlier, heads }) {
    const receipt = earlier('receipt');
    if (!receipt) return;
    const document = await admin.call(vendorReturns.post, {
      goodsReceiptId: receipt.id,
      outcome: heads ? 'credit' : 'replacement',
      reason: 'Faulty',
      lines: receipt.lines.map(({ id, quantity }) => ({ receiptLineId: id, quantity: part(quantity) })),
    });
    return { document, operations: vendorReturns, change: negative(document.value) };
  },

  async issue({ admin, warehouseId, date, leaving }) {
    const document = await admin.call(stockIssues.post, { warehouseId, date, lines: leaving });
    return { document, operations: stockIssues, change: negative(document.value) };
  },

  async 'issue-return'({ admin, earlier }) {
    const issue = earlier('issue');
    if (!issue) return;
    const lines = issue.lines.map(({ id, quantity }) => ({ issueLineId: id, quantity: part(quantity) }));
    const document = await admin.call(issueReturns.post, { stockIssueId: issue.id, lines });
    return { document, operations: issueReturns, change: document.value };
  },

  async transfer({ admin, warehouseId, otherWarehouseId, date, leaving }, inTransit = false) {
    const ends = { fromWarehouseId: warehouseId, toWarehouseId: otherWarehouseId };
    const document = await admin.call(stockTransfers.post, { ...ends, inTransit, date, lines: leaving });
    return { document, operations: stockTransfers, change: '0' };
  },

  dispatch: (terms) => postings.transfer(terms, true),

  async arrival({ admin, earlier, heads, tag }) {
    const transfer = earlier('dispatch');
    if (!transfer) return;
    const lines = transfer.lines.map(({ id, quantity }) => ({
      transferLineId: id,
      receivedQuantity: part(quantity),
      lostQuantity: heads ? part(quantity) : '0',
    }));
    await admin.call(stockTransfers.receive, { id: transfer.id, note: tag, lines });
    const [document] = await admin.all(transferReceipts.list, { q: tag });
    return { document, operations: transferReceipts, change: negative(document.lostValue) };
  },

  async adjustment({ admin, warehouseId, date, entering, leaving, heads }) {
    const lines = heads ? entering : leaving.map((line) => ({ ...line, quantity: negative(line.quantity) }));
    const document = await admin.call(stockAdjustments.post, { warehouseId, date, reason: 'entry-error', lines });
    return { document, operations: stockAdjustments, change: document.value };
  },

  async count({ admin, warehouseId, entering }) {
    const { id } = await admin.call(stockCounts.create, { warehouseId, itemIds: [] });
    await admin.call(stockCounts.record, {
      id,
      lines: entering.map((line) => ({ ...line, countedQuantity: line.quantity })),
    });
    const { adjustmentId, value } = await admin.call(stockCounts.post, { id });
    return { document: { id: adjustmentId }, operations: stockAdjustments, change: value };
  },

  async scrap({ admin, approver, warehouseId, leaving, heads }) {
    const { id } = await admin.call(scrapRequests.create, { warehouseId, reason: 'Rusted', lines: leaving });
    if (heads) {
      await approver.call(scrapRequests.reject, { id, reason: 'Clean it' });
      return { change: '0' };
    }
    const document = await approver.call(scrapRequests.approve, { id });
    return { document, operations: scrapRequests, change: negative(document.value) };
  },

  async reservation({ admin, warehouseId, leaving: [line], heads }) {
    const { id } = await admin.call(reservations.create, { ...line, warehouseId, purpose: 'Docking' });
    if (heads) await admin.call(reservations.release, { id });
    return { change: '0' };
  },
};
