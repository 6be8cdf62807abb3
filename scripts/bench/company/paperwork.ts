import {
  goodsReceipts,
  issueReturns,
  requisitions,
  reservations,
  scrapRequests,
  stockAdjustments,
  stockCounts,
  stockIssues,
  stockLevels,
  stockTransfers,
  vendorBills,
  vendorReturns,
  type Vessel,
} from '@fairlead/contracts';
import { type Company, dateOf, nth, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';

async function returnToVendor({ storekeeper }: Company, warehouseId: string, turn: number): Promise<void> {
  const { id } = nth((await storekeeper.call(goodsReceipts.list, { warehouseId })).items, turn);
  const { lines } = await storekeeper.call(goodsReceipts.get, { id });
  await storekeeper.call(vendorReturns.post, {
    goodsReceiptId: id,
    outcome: 'credit',
    reason: 'Damaged',
    lines: [{ receiptLineId: nth(lines, 0).id, quantity: '1' }],
  });
}

/** One of each of the less common documents. */
async function doRound(company: Company, vessel: Vessel, round: number): Promise<void> {
  const { admin, accountant, approver, storekeeper, stores } = company;
  const { warehouseId, itemIds } = nth(stores, round);
  const itemId = nth(itemIds, round);
  const posting = { warehouseId, lines: [{ itemId, quantity: '2' }] };

  await admin.call(requisitions.create, posting);
  await storekeeper.call(stockLevels.set, { warehouseId, itemId, minimum: '10', maximum: '100' });
  await storekeeper.call(reservations.create, { warehouseId, itemId, quantity: '1', purpose: 'Docking' });
  await storekeeper.call(stockCounts.create, { warehouseId, itemIds: [itemId] });

  const issue = await storekeeper.call(stockIssues.post, posting);
  const unused = [{ issueLineId: nth(issue.lines, 0).id, quantity: '1' }];
  await storekeeper.call(issueReturns.post, { stockIssueId: issue.id, lines: unused });
  await returnToVendor(company, warehouseId, round);

  const route = { fromWarehouseId: warehouseId, toWarehouseId: nth(stores, round + 1).warehouseId, inTransit: true };
  const transfer = await storekeeper.call(stockTransfers.post, { ...route, lines: posting.lines });
  await storekeeper.call(stockTransfers.receive, { id: transfer.id });

  const adjustment = await admin.call(stockAdjustments.post, { ...posting, reason: 'found' });
  await admin.call(stockAdjustments.reverse, { id: adjustment.id, reason: 'Counted twice' });
  const scrap = await storekeeper.call(scrapRequests.create, { ...posting, reason: 'Corroded' });
  await approver.call(scrapRequests.approve, { id: scrap.id });

  const bill = await accountant.call(vendorBills.create, {
    vendorId: nth(company.vendorIds, round),
    assetId: vessel.assetId,
    vendorNumber: inFirstSlice('F', round),
    date: dateOf(round, SLICE.otherDocuments),
    lines: [{ description: 'Harbour dues', quantity: '1', unitPrice: '1280', taxRate: '21' }],
  });
  await approver.call(vendorBills.approve, { id: bill.id });
}

export async function makePaperwork(company: Company, vessel: Vessel): Promise<void> {
  await makeAll('of each other document', SLICE.otherDocuments, (round) => doRound(company, vessel, round), 1);
}
