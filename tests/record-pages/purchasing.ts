import {
  currencies,
  delegations,
  documents,
  exchangeRates,
  pages,
  purchaseOrders,
  requisitions,
  stockLevels,
  vendors,
} from '@fairlead/contracts';
import type { Company } from '@fairlead/testing';

export async function purchasingPages(given: Company) {
  const { admin } = given;
  const [buyer, approver, place] = [await given.member('buyer'), await given.member('approver'), await given.place()];
  const [itemId, warehouseId] = [place.item.id, place.warehouse.id];
  const rule = await given.rule({ from: '1000', to: '50000', levels: [{ userIds: [admin.id] }] });
  await admin.call(currencies.create, { code: 'EUR' });
  await admin.call(exchangeRates.create, { currency: 'EUR', date: '2020-01-01', rate: '1.08' });
  await admin.call(delegations.create, { delegateId: approver.id, endsOn: '2099-01-01' });

  const order = await given.submittedOrder({ ...place, by: buyer });
  const { vendorId } = order;
  await admin.receives(order, '4', { rejected: '1' });
  await buyer.call(purchaseOrders.amend, {
    id: order.id,
    reason: 'Both engines are due',
    lines: [{ id: order.lines[0].id }, { description: 'Injector overhaul', quantity: '6', unitPrice: '310' }],
  });
  await buyer.call(vendors.update, {
    id: vendorId,
    address: 'Waalhaven 12\n3089 JH Rotterdam',
    paymentTermsDays: 30,
    contacts: [{ name: 'Parts desk', role: 'Sales', email: 'parts@example.com' }],
  });

  const lines = [{ itemId, quantity: '120', unitPrice: '12.4', discountRate: '5', taxRate: '21' }];
  const terms = { vendorId, warehouseId, lines, currency: 'EUR', freight: '45', note: 'Stock for the docking' };
  const [foreign, rejected] = [
    await buyer.call(purchaseOrders.create, terms),
    await buyer.call(purchaseOrders.create, terms),
  ];
  for (const { id } of [foreign, rejected]) await buyer.call(purchaseOrders.submit, { id });
  await admin.call(purchaseOrders.reject, { id: rejected.id, reason: 'Get a second quote' });
  const certificate = { fileName: 'Certificate.txt', tags: 'class', recordId: order.id, expiresOn: '2025-01-15' };
  const document = await admin.upload(documents.create, certificate, 'Valid');

  const need = {
    warehouseId,
    urgent: true,
    lines: [
      { itemId, quantity: '2' },
      { description: 'Towing pennant, 20 m', quantity: '1' },
    ],
  };
  const requisition = await buyer.call(requisitions.create, need);
  const untouched = await buyer.call(requisitions.create, need);
  await buyer.call(requisitions.order, { id: requisition.id, lineIds: [requisition.lines[0].id] });
  await admin.call(stockLevels.set, { warehouseId, itemId, minimum: '500', maximum: '800' });

  return [
    pages.document(document.id),
    `${pages.expiryCalendar}/2025-01`,
    pages.purchaseOrder(order.id),
    pages.orderApproval(foreign.id),
    `${pages.purchaseOrder(rejected.id)}/edit`,
    `${pages.purchaseOrder((await given.submittedOrder()).id)}/amend`,
    pages.requisition(requisition.id),
    pages.requisition('new'),
    `${pages.requisition(untouched.id)}/edit`,
    pages.vendor(vendorId),
    pages.vendor('new'),
    pages.approvalRule(rule.id),
  ];
}
