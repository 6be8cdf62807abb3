import { goodsReceipts, items, MAX_LINES, purchaseOrders } from '@fairlead/contracts';
import { Company, eventually, Member } from '@fairlead/testing';

let given: Company;
let storekeeper: Member;

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  storekeeper = await given.member('storekeeper');
});
afterAll(() => given.close());

function orderBecomes({ id }, expected) {
  return eventually(async () => expect(await given.admin.call(purchaseOrders.get, { id })).toMatchObject(expected));
}

test('a part delivery leaves the rest on order', async () => {
  const place = await given.place();
  const order = await given.submittedOrder({ ...place, quantity: '10', unitPrice: '42.50', taxRate: '21' });

  expect(await storekeeper.receives(order, '4')).toMatchObject({
    number: expect.stringMatching(/^GRN-/),
    value: '170.00',
  });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '4', value: '170.00' });
  await orderBecomes(order, { status: 'partly-received', receivedShare: '40', lines: [{ receivedQuantity: '4' }] });

  await expect(storekeeper.receives(order, '7')).rejects.toMatchObject({
    code: 'over-receipt',
    detail: expect.stringContaining('Only 6 left to receive on line 1'),
  });
  await storekeeper.receives(order, '6');
  await orderBecomes(order, { status: 'received', receivedShare: '100', actions: ['send', 'amend', 'duplicate'] });
  await expect(storekeeper.receives(order, '1')).rejects.toMatchObject({ code: 'over-receipt' });
});

test('rejected goods stay out of stock and open on the order', async () => {
  const place = await given.place();
  const order = await given.submittedOrder({ ...place, quantity: '100', unitPrice: '2' });

  expect(await storekeeper.receives(order, '0', { rejected: '5' })).toMatchObject({ value: '0.00' });
  const receipt = await storekeeper.receives(order, '60', { rejected: '20' });

  expect(receipt.lines).toMatchObject([{ acceptedQuantity: '60', rejectedQuantity: '20', value: '120.00' }]);
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '60' });
  await expect(storekeeper.receives(order, '41')).rejects.toMatchObject({ code: 'over-receipt' });
  expect(await storekeeper.receives(order, '40')).toMatchObject({ value: '80.00' });
});

test('a receipt needs an approved order, one of its lines, and something received', async () => {
  const [draft, order] = [await given.draftOrder(), await given.submittedOrder()];

  await expect(storekeeper.receives(draft, '1')).rejects.toMatchObject({ status: 409, code: 'wrong-state' });
  await expect(storekeeper.receives({ ...order, lines: draft.lines }, '1')).rejects.toMatchObject({
    code: 'unknown-order-line',
  });
  await expect(storekeeper.receives(order, '0')).rejects.toMatchObject({ code: 'nothing-received' });
});

test('one line sent twice in a receipt counts once over', async () => {
  const order = await given.submittedOrder({ quantity: '10' });
  const line = { orderLineId: order.lines[0].id, acceptedQuantity: '6' };

  await expect(
    storekeeper.call(goodsReceipts.post, { purchaseOrderId: order.id, lines: [line, line] }),
  ).rejects.toMatchObject({ code: 'over-receipt', errors: [{ path: 'lines.1.acceptedQuantity' }] });
});

test('ten simultaneous receipts never exceed the order', async () => {
  const place = await given.place();
  const order = await given.submittedOrder({ ...place, quantity: '10' });

  const results = await Promise.allSettled(Array.from({ length: 10 }, () => storekeeper.receives(order, '3')));

  expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual(Array(7).fill('over-receipt'));
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '9' });
  await orderBecomes(order, { status: 'partly-received', lines: [{ receivedQuantity: '9' }] });
});

test('a receipt racing a cancellation never leaves goods on a cancelled order', async () => {
  for (let round = 0; round < 24; round++) {
    const place = await given.place();
    const order = await given.submittedOrder(place);
    // Each side in turn gets a head start of up to two requests, so that the two meet at different steps.
    const after = async (requests, act) => {
      for (let count = 0; count < requests; count++) await given.admin.call(purchaseOrders.get, order);
      return act();
    };
    const lead = (round % 5) - 2;

    const [receipt, cancellation] = await Promise.allSettled([
      after(lead, () => storekeeper.receives(order, '4')),
      after(-lead, () => given.admin.call(purchaseOrders.cancel, { id: order.id })),
    ]);

    expect([receipt.status, cancellation.status].sort()).toEqual(['fulfilled', 'rejected']);
    const arrived = receipt.status === 'fulfilled';
    await orderBecomes(order, { status: arrived ? 'partly-received' : 'cancelled', underWay: null });
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: arrived ? '4' : '0' });
  }
});

test('inventory refuses a receipt for an order that it agreed to stop, whatever purchasing said a moment ago', async () => {
  const order = await given.submittedOrder();
  await given.admin.call(purchaseOrders.cancel, order);
  await given.product.sql(`UPDATE purchasing.purchase_orders SET status = 'approved' WHERE id = $1`, [order.id]);

  await expect(storekeeper.receives(order, '1')).rejects.toMatchObject({ status: 409, code: 'wrong-state' });
});

test('an order with goods on it is closed short, not cancelled', async () => {
  const order = await given.submittedOrder({ quantity: '10' });
  await storekeeper.receives(order, '4');
  const { id } = order;

  await expect(given.admin.call(purchaseOrders.cancel, { id })).rejects.toMatchObject({ code: 'goods-arrived' });
  expect(await given.admin.call(purchaseOrders.close, { id, reason: 'Out of production' })).toMatchObject({
    status: 'closed',
    reason: 'Out of production',
    lines: [{ receivedQuantity: '4' }],
  });
  await expect(storekeeper.receives(order, '1')).rejects.toMatchObject({ code: 'wrong-state' });
});

test('the same receipt sent twice with one key posts once', async () => {
  const place = await given.place();
  const order = await given.submittedOrder({ ...place, quantity: '10' });
  const send = () => storekeeper.receives(order, '4', { key: 'delivery-1' });

  const [first, ...repeats] = [...(await Promise.all([send(), send(), send()])), await send()];

  expect(repeats).toEqual([first, first, first]);
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '4' });
  expect(await storekeeper.call(goodsReceipts.list, { purchaseOrderId: order.id })).toMatchObject({ total: 1 });
});

test('an order of the most lines, with the longest names, is received in full', async () => {
  const [vendor, { item, warehouse }] = [await given.vendor(), await given.place()];
  await given.admin.call(items.update, { id: item.id, name: 'Ж'.repeat(200) });
  const lines = Array(MAX_LINES).fill({ itemId: item.id, quantity: '2', unitPrice: '0.5' });
  const { id } = await given.admin.call(purchaseOrders.create, {
    vendorId: vendor.id,
    warehouseId: warehouse.id,
    lines,
  });
  const order = await given.admin.call(purchaseOrders.submit, { id });

  const delivered = order.lines.map((line) => ({ orderLineId: line.id, acceptedQuantity: '2' }));
  const receipt = await storekeeper.call(goodsReceipts.post, { purchaseOrderId: id, lines: delivered });

  expect(receipt.value).toBe('500.00');
  await orderBecomes(order, { status: 'received' });
});
