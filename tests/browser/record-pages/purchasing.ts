import { documents, pages, purchaseOrders } from '@fairlead/contracts';
import type { Company } from '@fairlead/testing';

export async function purchasingPages(given: Company) {
  const buyer = await given.member('buyer');
  const rule = await given.rule({ from: '1000', levels: [{ userIds: [given.admin.id] }] });

  const order = await given.submittedOrder({ by: buyer });
  await given.admin.receives(order, '4', { rejected: '1' });
  const rejected = await given.submittedOrder({ by: buyer, unitPrice: '300' });
  await given.admin.call(purchaseOrders.reject, { id: rejected.id, reason: 'Get a second quote' });
  await given.submittedOrder({ by: buyer, unitPrice: '12345.67' });
  const certificate = { fileName: 'Certificate.txt', tags: 'class', recordId: order.id, expiresOn: '2025-01-15' };
  const document = await given.admin.upload(documents.create, certificate, 'Valid');

  return [
    pages.document(document.id),
    `${pages.expiryCalendar}/2025-01`,
    pages.purchaseOrder(order.id),
    pages.purchaseOrder(rejected.id),
    `${pages.purchaseOrder(rejected.id)}/edit`,
    pages.vendor(order.vendorId),
    pages.approvalRule(rule.id),
  ];
}
