import {
  company,
  currencies,
  exchangeRates,
  goodsReceipts,
  items,
  purchaseOrders,
  purchasePrices,
  units,
  vendors,
} from '@fairlead/contracts';
import { Company, eventually, Mailbox, type Member, textOfPdf } from '@fairlead/testing';

let given: Company;
let buyer: Member;
let approver: Member;
let storekeeper: Member;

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
async function approved(lines, terms = {}) {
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
const amend = ({ id }, changes) => buyer.call(purchaseOrders.amend, { id, ...changes });
const receive = (order, ...quantities) =>
  storekeeper.call(goodsReceipts.post, {
    purchaseOrderId: order.id,
    lines: quantities.map((acceptedQuantity, at) => ({ orderLineId: order.lines[at].id, acceptedQuantity })),
  });
const current = ({ id }) => buyer.call(purchaseOrders.get, { id });
const revisionsOf = async ({ id }) => (await buyer.call(purchaseOrders.revisions, { id })).items;

describe('an amendment', () => {
  test("from 1 x 100 to 10,000 can't be received until it is approved again", async () => {
    const order = await approved([['1', '100']]);
    const [{ id, itemId }] = order.lines;

    const amended = await amend(order, { lines: [{ itemId, quantity: '1', unitPrice: '10000' }] });
    expect(amended).toMatchObject({ status: 'pending', revision: 1, total: '10000.00', lines: [{ id, held: true }] });
    await expect(receive(order, '1')).rejects.toMatchObject({ status: 409, code: 'wrong-state' });

    await approver.call(purchaseOrders.approve, { id: order.id });
    expect(await receive(order, '1')).toMatchObject({ value: '10000.00' });
    expect(await revisionsOf(order)).toMatchObject([
      {
        revision: 1,
        status: 'agreed',
        changes: [
          { subject: `${order.lines[0].itemName}: price`, from: '100.00', to: '10000.00', needsApproval: true },
          { subject: 'Total', from: '100.00 USD', to: '10000.00 USD', needsApproval: false },
        ],
      },
    ]);
  });

  test('leaves unchanged lines receivable, and its rejection brings the approved terms back', async () => {
    const order = await approved([
      ['10', '5'],
      ['4', '20'],
    ]);
    const [kept, raised] = order.lines;
    await amend(order, {
      lines: [
        { id: kept.id },
        { id: raised.id, quantity: '40' },
        { description: 'Crate', quantity: '1', unitPrice: '9' },
      ],
    });

    expect((await storekeeper.call(purchaseOrders.get, { id: order.id })).actions).toEqual(['receive']);
    expect(await receive(order, '6')).toMatchObject({ value: '30.00' });
    await expect(receive(order, '0', '1')).rejects.toMatchObject({ code: 'awaiting-approval' });
    await expect(buyer.call(purchaseOrders.cancel, { id: order.id })).rejects.toMatchObject({ code: 'wrong-state' });
    await eventually(async () => expect((await current(order)).lines[0].receivedQuantity).toBe('6'));

    expect(await approver.call(purchaseOrders.reject, { id: order.id, reason: 'Four will do' })).toMatchObject({
      status: 'partly-received',
      revision: 0,
      total: '130.00',
      lines: [{ receivedQuantity: '6' }, { quantity: '4', held: false }],
    });
    await expect(receive(order, '0', '5')).rejects.toMatchObject({ code: 'over-receipt' });

    await amend(order, { lines: [{ id: kept.id }, { id: raised.id, quantity: '5' }] });
    await buyer.call(purchaseOrders.withdraw, { id: order.id });
    expect(await revisionsOf(order)).toMatchObject([
      { revision: 2, status: 'withdrawn' },
      { revision: 1, status: 'rejected', objection: 'Four will do' },
    ]);
  });

  test("that reduces needs no approval, but can't go below what has arrived", async () => {
    const order = await approved([
      ['10', '5'],
      ['4', '20'],
    ]);
    const [first, second] = order.lines;
    await receive(order, '6');

    await expect(amend(order, { lines: [{ id: first.id, quantity: '5' }, { id: second.id }] })).rejects.toMatchObject({
      status: 422,
      code: 'below-received',
      errors: [{ path: 'lines.0.quantity' }],
    });
    await expect(amend(order, { lines: [{ id: second.id }] })).rejects.toMatchObject({ code: 'below-received' });
    await expect(amend(order, { currency: 'EUR' })).rejects.toMatchObject({ code: 'goods-arrived' });
    await expect(amend(order, { lines: order.lines.map(({ id }) => ({ id })) })).rejects.toMatchObject({
      code: 'nothing-changed',
    });

    expect(await amend(order, { lines: [{ id: first.id, quantity: '6' }] })).toMatchObject({
      status: 'received',
      revision: 1,
      total: '30.00',
    });
  });

  test('of the vendor, the currency or the item needs approval, on a route for the new total', async () => {
    for (const changes of [{ vendorId: (await given.vendor()).id }, { currency: 'EUR' }]) {
      expect(await amend(await approved([['1', '100']]), changes)).toMatchObject({
        status: 'pending',
        lines: [{ held: true }],
      });
    }
    const order = await approved([['1', '100']]);
    const [{ id }] = order.lines;
    await expect(amend(order, { lines: [{ id, quantity: '1000' }] })).rejects.toMatchObject({
      code: 'no-approval-rule',
    });

    const amended = await amend(order, { lines: [{ id, itemId: (await given.item()).id }] });
    expect(amended).toMatchObject({ status: 'pending', total: '100.00' });
    expect(amended.lines[0].id).not.toBe(id);
  });

  test('racing a receipt never leaves more arrived than is ordered', async () => {
    for (let round = 0; round < 6; round++) {
      const order = await approved([['10', '1']]);
      const lines = [{ id: order.lines[0].id, quantity: '3' }];
      const outcomes = await Promise.allSettled([amend(order, { lines }), receive(order, '8')]);

      expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
      const quantity = outcomes[0].status === 'fulfilled' ? '3' : '10';
      expect(await current(order)).toMatchObject({ underWay: null, lines: [{ quantity }] });
    }
  });

  test('outlasts an outage of inventory, and its retry makes no second revision', async () => {
    const order = await approved([['10', '1']]);
    const changes = { version: order.version, lines: [{ id: order.lines[0].id, quantity: '7' }] };
    // Holding inventory's lock on the order lets the look-up through, and keeps the agreement from being given.
    const release = await given.product.holdLock(`inventoryorder ${order.id}`);
    const attempt = amend(order, changes).catch((problem) => problem);
    await eventually(async () => expect((await current(order)).underWay).toBe('amend'));
    await given.product.processOf('inventory').stop('SIGKILL');
    await release();
    await given.product.processOf('inventory').startAgain();

    await eventually(async () => expect(await current(order)).toMatchObject({ underWay: null, total: '7.00' }));
    expect(await attempt).toMatchObject({ status: 503 });
    expect(await amend(order, changes)).toMatchObject({ revision: 1 });
    expect(await revisionsOf(order)).toHaveLength(1);
  });
});

describe('the cost of what is received', () => {
  test('is at the rate of submission, after discount, with freight spread by value over the stock', async () => {
    const [filter, belt] = [await given.item(), await given.item()];
    const survey = await given.admin.call(items.create, {
      code: 'SURVEY',
      name: 'Survey',
      unitId: filter.unitId,
      kind: 'service',
    });
    const order = await approved(
      [
        { itemId: filter.id, quantity: '10', unitPrice: '10', taxRate: '20' },
        { itemId: belt.id, quantity: '2', unitPrice: '200', discountRate: '25' },
        { itemId: survey.id, quantity: '1', unitPrice: '500' },
        { description: 'Crane hire', quantity: '1.5', unitPrice: '60' },
      ],
      { currency: 'EUR', freight: '40', freightTaxRate: '20' },
    );
    expect(order).toMatchObject({
      net: '1030.00',
      tax: '28.00',
      total: '1058.00',
      exchangeRate: '1.1',
      baseTotal: '1163.80',
    });
    await given.admin.call(exchangeRates.create, { currency: 'EUR', date: '2021-01-01', rate: '2' });

    const receipt = await receive(order, '10', '2', '1', '1.5');
    expect(receipt.lines.map(({ value }) => value)).toEqual(['121.00', '363.00', '550.00', '99.00']);
    const warehouse = { id: order.warehouseId };
    expect(await storekeeper.stockOf({ item: belt, warehouse })).toMatchObject({ onHand: '2', value: '363.00' });
    expect(await storekeeper.stockOf({ item: survey, warehouse })).toMatchObject({ onHand: '0' });
    await eventually(async () => expect((await current(order)).status).toBe('received'));
  });

  test('carries the freight once, however the order is amended on the way', async () => {
    const order = await approved([['10', '10']], { freight: '30' });
    expect(await receive(order, '4')).toMatchObject({ value: '52.00' });
    await amend(order, { lines: [{ id: order.lines[0].id, quantity: '6' }] });

    expect(await receive(order, '2')).toMatchObject({ value: '38.00' });
  });

  test("can't be known in a currency that has no rate, so such an order is not submitted", async () => {
    const vendor = await buyer.call(vendors.create, {
      code: 'NOR',
      name: 'Bergen',
      currency: 'NOK',
      paymentTermsDays: 14,
    });
    const lines = [{ description: 'Shackles', quantity: '1', unitPrice: '100' }];
    const draft = await buyer.call(purchaseOrders.create, {
      vendorId: vendor.id,
      warehouseId: (await given.warehouse()).id,
      lines,
    });

    expect(draft).toMatchObject({ currency: 'NOK', exchangeRate: null, baseTotal: null, paymentTermsDays: 14 });
    await expect(buyer.call(purchaseOrders.submit, { id: draft.id })).rejects.toMatchObject({
      code: 'missing-exchange-rate',
    });
  });
});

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

test("a vendor's rates count late lines and rejected value, and leave out what was reversed", async () => {
  const order = await approved([['100', '2']], { date: '2025-03-01', expectedOn: '2025-03-10' });
  const performance = () => buyer.call(vendors.performance, { id: order.vendorId });
  expect(await performance()).toEqual({ deliveries: 0, dated: 0, onTimeRate: null, rejectionRate: null });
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

test('the PDF prints accented, Greek and Cyrillic text, and is mailed only once it is approved', async () => {
  await given.admin.call(company.update, { name: 'Røst Slepebåt' });
  const vendor = await buyer.call(vendors.create, {
    code: 'GR',
    name: 'Ναυπηγεία Σύρου',
    email: 'sales@example.com',
    address: 'Łódź',
  });
  const lines = [{ description: 'Топливный фильтр <b>', quantity: '3', unitPrice: '1234.5', discountRate: '10' }];
  const terms = { note: 'Secret purpose', instructions: 'Quai d’Alger' };
  const { id, number } = await buyer.call(purchaseOrders.create, {
    vendorId: vendor.id,
    warehouseId: (await given.warehouse()).id,
    lines,
    ...terms,
  });

  const download = await buyer.send(purchaseOrders.pdf, { id });
  expect(download.headers.get('content-type')).toBe('application/pdf');
  expect(await textOfPdf(await download.arrayBuffer())).toContain('Draft');
  await expect(buyer.call(purchaseOrders.send, { id })).rejects.toMatchObject({ code: 'wrong-state' });

  await buyer.call(purchaseOrders.submit, { id });
  await approver.call(purchaseOrders.approve, { id });
  expect(await buyer.call(purchaseOrders.send, { id, message: 'Before Friday' })).toMatchObject({
    sent: { to: 'sales@example.com' },
  });

  const mail = await Mailbox.of(given.product).awaited('sales@example.com');
  expect(mail).toMatchObject({ subject: `Purchase order ${number} from Røst Slepebåt`, replyTo: buyer.email });
  const text = await textOfPdf(mail.attachments[0].content);
  for (const words of [
    'Røst Slepebåt',
    'Ναυπηγεία Σύρου',
    'Łódź',
    'Топливный фильтр <b>',
    'Quai d’Alger',
    'Total USD 3,333.15',
  ]) {
    expect(text).toContain(words);
  }
  expect(text).not.toMatch(/Draft|Secret purpose/);
});
