import {
  issueReturns,
  items,
  lots,
  pages,
  reservations,
  stockAdjustments,
  stockCounts,
  stockLevels,
  stockTransfers,
  transferReceipts,
  vendorReturns,
} from '@fairlead/contracts';
import { type Company, Stores } from '@fairlead/testing';

export async function inventoryPages(given: Company) {
  const { admin } = given;
  const stores = new Stores(given, admin);
  const place = await given.place((await given.division()).id);
  const [itemId, warehouseId] = [place.item.id, place.warehouse.id];
  await admin.call(items.update, { id: itemId, reorderLevel: '50', category: 'Filters' });
  await admin.call(stockLevels.set, { itemId, warehouseId, minimum: '20', maximum: '60' });

  const opening = await admin.opens(place, '12', '3.5');
  const order = await given.submittedOrder(place);
  const receipt = await admin.receives(order, '4', { rejected: '1' });
  const sentBack = await admin.call(vendorReturns.post, {
    goodsReceiptId: receipt.id,
    outcome: 'credit',
    reason: 'Dented',
    lines: [{ receiptLineId: receipt.lines[0].id, quantity: '1' }],
  });
  const issue = await admin.issues(place, '2', '2025-01-01');
  const takenBack = await admin.call(issueReturns.post, {
    stockIssueId: issue.id,
    lines: [{ issueLineId: issue.lines[0].id, quantity: '1' }],
  });
  await admin.call(reservations.create, { itemId, warehouseId, quantity: '2', purpose: 'Dry dock' });

  const transfer = await stores.transfers(place, await stores.elsewhere(place), '4', { inTransit: true });
  const arrived = [{ transferLineId: transfer.lines[0].id, receivedQuantity: '2', lostQuantity: '1' }];
  await admin.call(stockTransfers.receive, { id: transfer.id, note: 'Overboard', lines: arrived });
  const [arrival] = await admin.all(transferReceipts.list, { stockTransferId: transfer.id });

  const { id } = await admin.call(stockAdjustments.post, {
    warehouseId,
    reason: 'found',
    lines: [{ itemId, quantity: '1' }],
  });
  const { reversal } = await admin.call(stockAdjustments.reverse, { id, reason: 'Counted twice' });

  const tracked = { ...(await stores.place({ tracking: 'lot' })), warehouse: place.warehouse };
  await stores.opensLots(tracked, [
    ['A-17', '2020-01-31', '4'],
    ['B-22', '2999-01-31', '6'],
  ]);
  const [lot] = await admin.all(lots.list, { itemId: tracked.item.id });
  const count = await admin.call(stockCounts.create, { warehouseId });
  await admin.call(stockCounts.record, { id: count.id, lines: [{ itemId, countedQuantity: '9' }] });

  return [
    `/dashboard/inventory/create-grn?order=${(await given.submittedOrder(tracked)).id}`,
    pages.goodsReceipt(receipt.id),
    `${pages.goodsReceipt(receipt.id)}/return`,
    pages.vendorReturn(sentBack.id),
    '/dashboard/inventory/vendor-returns',
    pages.openingStock(opening.id),
    pages.openingStock('new'),
    pages.stockIssue(issue.id),
    pages.stockIssue('new'),
    `${pages.stockIssue(issue.id)}/return`,
    pages.issueReturn(takenBack.id),
    pages.stockTransfer(transfer.id),
    pages.stockTransfer('new'),
    `${pages.stockTransfer(transfer.id)}/receive`,
    pages.transferReceipt(arrival.id),
    pages.stockAdjustment(id),
    pages.stockAdjustment('new'),
    pages.stockReversal(reversal.id),
    pages.stockCount(count.id),
    `${pages.stockCount(count.id)}/enter`,
    pages.lot(lot.id),
    '/dashboard/inventory/levels',
    `/dashboard/inventory/movements?itemId=${itemId}`,
    pages.item(itemId),
    pages.item('new'),
    pages.warehouse(warehouseId),
  ];
}
