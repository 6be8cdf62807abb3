import { randomUUID } from 'node:crypto';
import { goodsReceipts, housekeeping, purchaseOrders, stock, vendors } from '@fairlead/contracts';
import { Company, eventually, inParallel, startServers } from '@fairlead/testing';

let given: Company;

beforeAll(async () => {
  given = await Company.open({ apart: ['inventory', 'identity', 'purchasing', 'purchasing'], servers: startServers });
  await given.rule();
});
afterAll(() => given.close());

const orderNow = ({ id }) => given.admin.call(purchaseOrders.get, { id });
const orderBecomes = (order, expected) => eventually(async () => expect(await orderNow(order)).toMatchObject(expected));
const allReady = () =>
  Promise.all(
    [['gateway'], ['identity'], ['inventory'], ['purchasing', 0], ['purchasing', 1]].map(([part, replica]) =>
      given.product.processOf(part, replica).ready(),
    ),
  );

/** Sends again under the same key, as a browser does. Only an outage may be the reason. */
async function persistently(operation, input) {
  const key = randomUUID();
  const response = await eventually(async () => {
    const answer = await given.admin.send(operation, input, key);
    expect(answer.status).not.toBe(503);
    return answer;
  }, 60_000);
  const body = await response.json();
  if (!response.ok) throw new Error(JSON.stringify(body));
  return body;
}

test('orders and stock agree after inventory, NATS and PostgreSQL are each killed mid-run', async () => {
  const [vendor, place] = [await given.vendor(), await given.place()];
  const inventory = given.product.processOf('inventory');
  const faults = {
    10: () => inventory.stop('SIGKILL').then(() => inventory.startAgain()),
    25: () => given.product.servers.nats.kill(),
    40: () => given.product.servers.postgres.kill(),
  };
  const struck = [];

  await inParallel([...Array(60).keys()], 4, async (count) => {
    const lines = [{ itemId: place.item.id, quantity: '10', unitPrice: '2.50' }];
    const order = await persistently(purchaseOrders.create, {
      vendorId: vendor.id,
      warehouseId: place.warehouse.id,
      lines,
    });
    await persistently(purchaseOrders.submit, { id: order.id });
    for (const acceptedQuantity of ['4', '6']) {
      const receiving = persistently(goodsReceipts.post, {
        purchaseOrderId: order.id,
        lines: [{ orderLineId: order.lines[0].id, acceptedQuantity }],
      });
      if (acceptedQuantity === '6' && count in faults) struck.push(faults[count]());
      await receiving;
    }
  });
  await Promise.all(struck);
  await allReady();

  expect(await given.admin.stockOf(place)).toMatchObject({ onHand: '600', value: '1500.00' });
  expect(await given.admin.call(stock.movements, { itemId: place.item.id })).toMatchObject({ total: 120 });
  await eventually(async () => {
    const orders = await given.admin.all(purchaseOrders.list, { vendorId: vendor.id });
    expect(orders.map(({ status }) => status)).toEqual(Array(60).fill('received'));
  });
  expect(await given.admin.call(housekeeping('purchasing').state, {})).toMatchObject({ parkedCount: 0 });
});

test('while inventory is away the rest goes on, and a cancellation is finished when it is back', async () => {
  const order = await given.submittedOrder();
  const inventory = given.product.processOf('inventory');
  expect(await inventory.stop('SIGTERM')).toBe(0);

  await expect(given.admin.call(stock.balances, {})).rejects.toMatchObject({ status: 503, code: 'service-away' });
  await expect(given.admin.call(purchaseOrders.cancel, order)).rejects.toMatchObject({ status: 503 });
  expect(await orderNow(order)).toMatchObject({ status: 'approved', underWay: 'cancel', actions: [] });
  expect(await given.vendor()).toMatchObject({ version: 1 });

  await inventory.startAgain();
  await orderBecomes(order, { status: 'cancelled', underWay: null });
});

test('a frozen identity service hangs nobody: its last answer stands', async () => {
  const identity = given.product.processOf('identity');
  await given.admin.call(vendors.list, {});
  identity.signal('SIGSTOP');
  try {
    const pastTheCache = performance.now() + 4000;
    while (performance.now() < pastTheCache) expect((await given.admin.send(vendors.list, {})).status).toBe(200);
  } finally {
    identity.signal('SIGCONT');
  }
  await allReady();
});

test('an event that keeps failing is parked, blocks nothing, and can be retried', async () => {
  const [blocked, next] = [await given.submittedOrder(), await given.submittedOrder()];
  const { state, retryParked } = housekeeping('purchasing');
  await given.product.sql(
    `ALTER TABLE purchasing.purchase_orders ADD CONSTRAINT fault CHECK (id <> '${blocked.id}' OR status = 'approved')`,
  );

  await given.admin.receives(blocked, '10');
  await given.admin.receives(next, '10');
  await orderBecomes(next, { status: 'received' });

  const { parked } = await given.admin.call(state, {});
  expect(parked).toMatchObject([{ recordLabel: blocked.number, error: expect.stringContaining('fault') }]);
  await expect(given.admin.call(retryParked, parked[0])).rejects.toMatchObject({ code: 'still-failing' });

  await given.product.sql('ALTER TABLE purchasing.purchase_orders DROP CONSTRAINT fault');
  await given.admin.call(retryParked, parked[0]);
  expect(await orderNow(blocked)).toMatchObject({ status: 'received' });
  expect(await given.admin.call(state, {})).toEqual({ parkedCount: 0, parked: [], failedJobCount: 0, failedJobs: [] });
});

test('a listener that has lost its place replays the outbox to the same result', async () => {
  const order = await given.submittedOrder({ quantity: '10' });
  await given.admin.receives(order, '3');
  await given.admin.receives(order, '4');
  await orderBecomes(order, { lines: [{ receivedQuantity: '7' }] });
  const before = await orderNow(order);

  await given.product.sql(`DELETE FROM purchasing.listener_positions WHERE listener = 'goods-received'`);
  const later = await given.submittedOrder();
  await given.admin.receives(later, '10');

  await orderBecomes(later, { status: 'received' });
  expect(await orderNow(order)).toEqual(before);
});
