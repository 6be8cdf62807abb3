import {
  goodsReceipts,
  purchaseOrders,
  reordering,
  requisitions,
  reservations,
  roles,
  stockLevels,
  stockTransfers,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { buyer, current, given, noticesOf, preferring } from './set-up';

test('every built-in role but the auditor may raise a requisition', async () => {
  const without = (await given.admin.call(roles.list, {})).items.filter(
    ({ permissions }) => !permissions.includes('requisition.write'),
  );
  expect(without.map(({ key }) => key)).toEqual(['auditor']);
});

test('a requisition is followed through an order, a transfer and a refusal to its delivery', async () => {
  const [crewing, vendor, aboard, depot] = [
    await given.member('crewing'),
    await given.vendor(),
    await given.place(),
    await given.warehouse(),
  ];
  const filter = await preferring(vendor);
  await given.admin.opens({ item: aboard.item, warehouse: depot }, '9', '2');
  const raised = await crewing.call(requisitions.create, {
    warehouseId: aboard.warehouse.id,
    neededBy: '2030-05-01',
    note: 'Port engine',
    lines: [
      { itemId: filter.id, quantity: '4' },
      { description: 'Diver', quantity: '1' },
      { itemId: aboard.item.id, quantity: '5' },
      { description: 'Espresso machine', quantity: '1' },
    ],
  });
  const { id, number } = raised;
  const [toOrder, diver, toMove, luxury] = raised.lines;
  await eventually(async () => expect(await noticesOf(buyer)).toContain(`${number} needs a buyer`));

  const lineIds = [toOrder.id, diver.id];
  await expect(buyer.call(requisitions.order, { id, lineIds })).rejects.toMatchObject({ code: 'no-vendor' });
  const { supply } = (await buyer.call(requisitions.order, { id, lineIds, vendorId: vendor.id })).lines[0];
  await expect(crewing.call(requisitions.update, { id, urgent: true })).rejects.toMatchObject({ code: 'wrong-state' });
  await buyer.call(requisitions.decline, { id, lineIds: [luxury.id], reason: 'Not in the budget' });
  const transfer = await buyer.call(stockTransfers.post, {
    fromWarehouseId: depot.id,
    toWarehouseId: aboard.warehouse.id,
    inTransit: true,
    requisitionId: id,
    lines: [{ itemId: aboard.item.id, quantity: '5', requisitionLineId: toMove.id }],
  });
  await eventually(async () => expect((await current(raised)).status).toBe('ordered'));

  const order = await buyer.call(purchaseOrders.submit, { id: supply.id, despiteNoPrice: true });
  expect(order).toMatchObject({ note: 'Port engine', expectedOn: '2030-05-01', requisitions: [{ number }] });
  await given.admin.call(goodsReceipts.post, {
    purchaseOrderId: order.id,
    lines: order.lines.map((line) => ({ orderLineId: line.id, acceptedQuantity: line.quantity })),
  });
  await given.admin.call(stockTransfers.receive, {
    id: transfer.id,
    lines: [{ transferLineId: transfer.lines[0].id, receivedQuantity: '5' }],
  });

  await eventually(async () =>
    expect(await crewing.call(requisitions.get, { id })).toMatchObject({
      status: 'delivered',
      deliveredShare: '100',
      lines: [
        { deliveredQuantity: '4', supply: { number: order.number } },
        { deliveredQuantity: '1' },
        { deliveredQuantity: '5', supply: { number: transfer.number } },
        { status: 'declined', reason: 'Not in the budget' },
      ],
    }),
  );
  await eventually(async () =>
    expect(await noticesOf(crewing)).toEqual(
      expect.arrayContaining([`${number} was partly declined`, `${number} has been delivered`]),
    ),
  );
});

test('goods sent to another warehouse leave the line open for those that come to the one that asked', async () => {
  const [depot, aboard, elsewhere] = [await given.place(), await given.warehouse(), await given.warehouse()];
  const itemId = depot.item.id;
  await given.admin.opens(depot, '9', '2');
  const raised = await buyer.call(requisitions.create, { warehouseId: aboard.id, lines: [{ itemId, quantity: '4' }] });
  const sendTo = ({ id }) =>
    buyer.call(stockTransfers.post, {
      fromWarehouseId: depot.warehouse.id,
      toWarehouseId: id,
      requisitionId: raised.id,
      lines: [{ itemId, quantity: '4', requisitionLineId: raised.lines[0].id }],
    });

  await sendTo(elsewhere);
  const { number } = await sendTo(aboard);

  await eventually(async () =>
    expect((await current(raised)).lines).toMatchObject([{ deliveredQuantity: '4', supply: { number } }]),
  );
});

test('an order with a line at no price is never approved for being zero', async () => {
  const [division, vendor, approver] = [await given.division(), await given.vendor(), await given.member('approver')];
  const warehouseId = (await given.warehouse(division.id)).id;
  const submits = async (unitPrice, more = {}) => {
    const lines = [
      { description: 'Crankshaft', quantity: '1', unitPrice },
      { description: 'Shim', quantity: '1', unitPrice: '1' },
    ];
    return buyer.call(purchaseOrders.submit, {
      id: (await buyer.call(purchaseOrders.create, { vendorId: vendor.id, warehouseId, lines })).id,
      ...more,
    });
  };
  await expect(submits('0')).rejects.toMatchObject({ code: 'no-price' });
  expect(await submits('0', { despiteNoPrice: true })).toMatchObject({ status: 'approved' });

  const priced = await submits('900');
  const wipedOut = { id: priced.id, lines: priced.lines.map(({ id }) => ({ id, unitPrice: '0' })) };
  await expect(buyer.call(purchaseOrders.amend, wipedOut)).rejects.toMatchObject({ code: 'no-price' });
  expect(await buyer.call(purchaseOrders.amend, { ...wipedOut, despiteNoPrice: true })).toMatchObject({
    status: 'approved',
    total: '0.00',
  });

  await given.rule({ divisionId: division.id, from: '500', levels: [{ userIds: [approver.id] }] });
  await given.rule({ divisionId: division.id, to: '500' });
  expect(await submits('0', { despiteNoPrice: true })).toMatchObject({
    status: 'pending',
    approvals: [{ users: [{ id: approver.id }] }],
  });
  const { id, status, lines } = await submits('5');
  const free = { description: 'Gearbox', quantity: '1', unitPrice: '0' };
  const amended = await buyer.call(purchaseOrders.amend, {
    id,
    lines: [...lines.map((line) => ({ id: line.id })), free],
  });
  expect([status, amended.status]).toEqual(['approved', 'pending']);
});

test('two buyers order a line once, and a cancelled order hands it back', async () => {
  const [warehouse, first, second] = [
    await given.warehouse(),
    await preferring(await given.vendor()),
    await preferring(await given.vendor()),
  ];
  const lines = [first, second].map(({ id }) => ({ itemId: id, quantity: '2' }));
  const raised = await buyer.call(requisitions.create, { warehouseId: warehouse.id, lines });

  const outcomes = await Promise.allSettled(
    [buyer, given.admin].map((each) => each.call(requisitions.order, { id: raised.id })),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await buyer.call(purchaseOrders.list, { warehouseId: warehouse.id })).total).toBe(2);

  await buyer.call(purchaseOrders.cancel, { id: (await current(raised)).lines[0].supply.id });
  expect(await current(raised)).toMatchObject({
    status: 'open',
    lines: [{ status: 'open', supply: null }, { status: 'ordered' }],
  });
});

test("a requisition is its requester's to change, and stays in its division", async () => {
  const [tugs, ferries] = [await given.division(), await given.division()];
  const [owner, mate, stranger] = [
    await given.member('master', [tugs.id]),
    await given.member('master', [tugs.id]),
    await given.member('buyer', [ferries.id]),
  ];
  const lines = [{ description: 'Rope', quantity: '1' }];
  const { id } = await owner.call(requisitions.create, { warehouseId: (await given.warehouse(tugs.id)).id, lines });

  await expect(mate.call(requisitions.cancel, { id })).rejects.toMatchObject({ status: 403 });
  await expect(stranger.call(requisitions.order, { id })).rejects.toMatchObject({ status: 404 });
  expect((await stranger.call(requisitions.list, {})).total).toBe(0);
  expect(await owner.call(requisitions.update, { id, urgent: true })).toMatchObject({
    urgent: true,
    divisionId: tugs.id,
    lines: [{ itemName: 'Rope' }],
  });
  expect(await owner.call(requisitions.cancel, { id })).toMatchObject({ status: 'cancelled', actions: [] });
});

test('suggestions count what is reserved and on order, and become one draft for each vendor', async () => {
  const [warehouse, vendor, covered, bought] = [
    await given.warehouse(),
    await given.vendor(),
    await given.item(),
    await given.item(),
  ];
  const [low, empty] = [await preferring(vendor), await preferring(vendor)];
  const warehouseId = warehouse.id;
  for (const { id: itemId } of [low, empty, covered, bought]) {
    await given.admin.call(stockLevels.set, { warehouseId, itemId, minimum: '10', maximum: '30' });
  }
  await given.admin.opens({ item: low, warehouse }, '12', '1');
  await given.admin.call(reservations.create, { warehouseId, itemId: low.id, quantity: '5', purpose: 'Docking' });
  await given.submittedOrder({ item: covered, warehouse, quantity: '11' });
  const earlier = await given.submittedOrder({
    item: bought,
    warehouse,
    quantity: '4',
    unitPrice: '7.5',
    taxRate: '21',
  });

  const { items: suggested } = await buyer.call(reordering.suggestions, { warehouseId });
  expect(Object.fromEntries(suggested.map(({ itemId, quantity, vendorId }) => [itemId, [quantity, vendorId]]))).toEqual(
    {
      [low.id]: ['23', vendor.id],
      [empty.id]: ['30', vendor.id],
      [bought.id]: ['26', earlier.vendorId],
    },
  );

  const { orders } = await buyer.call(reordering.order, { lines: suggested });
  expect(Object.fromEntries(orders.map(({ vendorId, status, total }) => [vendorId, [status, total]]))).toEqual({
    [vendor.id]: ['draft', '0.00'],
    [earlier.vendorId]: ['draft', '235.95'],
  });
  expect((await buyer.call(reordering.suggestions, { warehouseId })).items).toEqual([]);
});
