import { currencies, exchangeRates, goodsReceipts, purchaseOrders } from '@fairlead/contracts';
import { Company, type Member } from '@fairlead/testing';

export let given: Company;
export let buyer: Member;
export let approver: Member;
export let storekeeper: Member;

beforeAll(async () => {
  given = await Company.open({ apart: ['inventory'] });
  await given.rule({ to: '100000', levels: [{ role: 'approver' }] });
  buyer = await given.member('buyer');
  approver = await given.member('approver');
  storekeeper = await given.member('storekeeper');
  await given.admin.call(currencies.create, { code: 'EUR' });
  await given.admin.call(exchangeRates.create, { currency: 'EUR', date: '2020-01-01', rate: '1.1' });
});
afterAll(() => given.close());

/** Lines are [quantity, price], each of a new item. */
export async function approved(lines, terms = {}) {
  const [vendor, warehouse] = [await given.vendor(), await given.warehouse()];
  const named = [];
  for (const line of lines) {
    named.push(Array.isArray(line) ? { itemId: (await given.item()).id, quantity: line[0], unitPrice: line[1] } : line);
  }
  const { id } = await buyer.call(purchaseOrders.create, {
    vendorId: vendor.id,
    warehouseId: warehouse.id,
    lines: named,
    ...terms,
  });
  await buyer.call(purchaseOrders.submit, { id });
  return approver.call(purchaseOrders.approve, { id });
}
export const amend = ({ id }, changes) => buyer.call(purchaseOrders.amend, { id, ...changes });
export const receive = (order, ...quantities) =>
  storekeeper.call(goodsReceipts.post, {
    purchaseOrderId: order.id,
    lines: quantities.map((acceptedQuantity, at) => ({ orderLineId: order.lines[at].id, acceptedQuantity })),
  });
export const current = ({ id }) => buyer.call(purchaseOrders.get, { id });
