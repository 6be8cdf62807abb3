import { items, pages } from '@fairlead/contracts';
import type { Company } from '@fairlead/testing';

export async function inventoryPages(given: Company) {
  const place = await given.place((await given.division()).id);
  await given.admin.call(items.update, { id: place.item.id, reorderLevel: '50' });

  const opening = await given.admin.opens(place, '12', '3.5');
  const order = await given.submittedOrder(place);
  const receipt = await given.admin.receives(order, '4', { rejected: '1' });
  const issue = await given.admin.issues(place, '2', '2025-01-01');

  return [
    `/dashboard/inventory/create-grn?order=${order.id}`,
    pages.goodsReceipt(receipt.id),
    pages.openingStock(opening.id),
    pages.openingStock('new'),
    pages.stockIssue(issue.id),
    pages.stockIssue('new'),
    pages.item(place.item.id),
    pages.warehouse(place.warehouse.id),
  ];
}
