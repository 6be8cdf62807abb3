import { goodsReceipts, items, purchaseOrders, purchasePrices, units, vendors } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { amend, approved, approver, buyer, given, receive, storekeeper } from './set-up';

test('an approver is shown the last price paid, compared by the stock unit', async () => {
  const box = await given.admin.call(units.create, { code: 'BOX', name: 'Box' });
  const { id: itemId } = await given.admin.call(items.update, {
    id: (await given.item()).id,
    packs: [{ unitId: box.id, quantity: '10' }],
  });
  const paid = await approved([{ itemId, unitId: box.id, quantity: '4', unitPrice: '50' }]);
  await receive(paid, '4');
  await approved([{ itemId, quantity: '1', unitPrice: '99' }]);
  const { id } = await given.submittedOrder({ item: { id: itemId }, unitPrice: '6', by: buyer });

  await eventually(async () =>
    expect((await approver.call(purchasePrices.lastPaid, { id })).items).toMatchObject([
      { change: '20', paid: { orderId: paid.id, netPrice: '50.00', unitCode: 'BOX', basePrice: '5.00' } },
    ]),
  );
  expect((await buyer.call(purchasePrices.list, { itemId })).items.map(({ basePrice }) => basePrice)).toEqual([
    '99.00',
    '5.00',
  ]);
});

const unbilled = { billedLines: 0, differingLines: 0, priceDifferenceRate: null };

test("a vendor's rates count late lines and rejected value, and leave out what was reversed", async () => {
  const order = await approved([['100', '2']], { date: '2025-03-01', expectedOn: '2025-03-10' });
  const performance = () => buyer.call(vendors.performance, { id: order.vendorId });
  expect(await performance()).toEqual({ deliveries: 0, dated: 0, onTimeRate: null, rejectionRate: null, ...unbilled });
  expect((await buyer.call(purchaseOrders.list, { late: true })).items).toMatchObject([
    { id: order.id, dueOn: '2025-03-10' },
  ]);

  await storekeeper.receives(order, '60', { rejected: '20', date: '2025-03-10' });
  const late = await storekeeper.receives(order, '20', { date: '2025-03-11' });
  await eventually(async () => expect(await performance()).toMatchObject({ onTimeRate: '50', rejectionRate: '20' }));

  await storekeeper.call(goodsReceipts.reverse, { id: late.id, reason: 'Wrong order' });
  await eventually(async () => expect(await performance()).toMatchObject({ onTimeRate: '100', rejectionRate: '25' }));
});

test('a vendor on hold gets no new commitment, but what is approved still arrives', async () => {
  const order = await approved([['5', '10']]);
  const copy = await buyer.call(purchaseOrders.duplicate, { id: order.id });
  expect(copy).toMatchObject({
    status: 'draft',
    total: '50.00',
    approvals: [],
    lines: [{ itemId: order.lines[0].itemId }],
  });
  await buyer.call(purchaseOrders.submit, { id: copy.id });
  await buyer.call(vendors.hold, { id: order.vendorId, reason: 'Insurance lapsed' });

  const onHold = { status: 422, code: 'vendor-on-hold', detail: expect.stringContaining('Insurance lapsed') };
  await expect(buyer.call(purchaseOrders.duplicate, { id: order.id })).rejects.toMatchObject(onHold);
  await expect(approver.call(purchaseOrders.approve, { id: copy.id })).rejects.toMatchObject(onHold);
  await expect(amend(order, { freight: '1' })).rejects.toMatchObject(onHold);
  expect(await receive(order, '5')).toMatchObject({ value: '50.00' });

  await buyer.call(vendors.release, { id: order.vendorId });
  expect(await approver.call(purchaseOrders.approve, { id: copy.id })).toMatchObject({ status: 'approved' });
});
