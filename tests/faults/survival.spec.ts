import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import {
  audit,
  customers,
  deviceReadings,
  documents,
  divisions,
  goodsReceipts,
  invoices,
  payments,
  purchaseOrders,
  serviceNames,
  stockIssues,
  timeline,
  topics,
  vessels,
  workOrders,
} from '@fairlead/contracts';
import { Client, Company, eventually, Fleet } from '@fairlead/testing';
import fc from 'fast-check';
import { clusteredServers } from './nats-cluster';

const seed = Number(process.env.FAIRLEAD_SEED ?? 2026);
const CLIENTS = 3;
const MOST_ROUNDS = 2000;
const FROZEN_MS = 20_000;
const PATIENCE_MS = 180_000;

const parts = ['gateway', ...serviceNames];
let given: Company;
let fleet: Fleet;

beforeAll(async () => {
  given = await Company.open({ apart: [...parts, ...parts], servers: clusteredServers });
  fleet = new Fleet(given);
  await given.rule();
}, 300_000);
afterAll(async () => {
  await fleet?.disconnect();
  await given.close();
});

/** The ids of what was acknowledged, by the list that should hold it. */
const acknowledged = new Map();
let [sent, retried] = [0, 0];

/** Sends under one key to each gateway in turn, as a client behind a load balancer does, until there is an answer. */
async function persistently(operation, input, list?, file?) {
  const key = randomUUID();
  const response = await eventually(async () => {
    const client = new Client(given.product.processOf('gateway', sent++ % 2).url, given.admin.accessToken);
    try {
      return { output: await (file ? client.upload(operation, input, file, key) : client.call(operation, input, key)) };
    } catch (error) {
      if (error.status && error.status !== 503) return { error };
      retried += 1;
      await delay(200);
      throw error;
    }
  }, PATIENCE_MS);

  if (response.error) throw new Error(`${operation.subject}: ${response.error.status} ${response.error.message}`);
  if (list) acknowledged.set(list, [...(acknowledged.get(list) ?? []), response.output.id]);
  return response.output;
}

/** One write or more to every service. */
async function round(count, { vendor, customer, asset, place, mqtt, since }) {
  const [itemId, warehouseId, customerId] = [place.item.id, place.warehouse.id, customer.id];
  const named = { code: `R${count}`, name: `Round ${count}` };
  await persistently(divisions.create, named, divisions.list);
  await persistently(vessels.create, named, vessels.list);

  const terms = { vendorId: vendor.id, warehouseId, lines: [{ itemId, quantity: '10', unitPrice: '2.50' }] };
  const { id, lines } = await persistently(purchaseOrders.create, terms, purchaseOrders.list);
  await persistently(purchaseOrders.submit, { id });
  const delivery = { purchaseOrderId: id, lines: [{ orderLineId: lines[0].id, acceptedQuantity: '10' }] };
  await persistently(goodsReceipts.post, delivery, goodsReceipts.list);
  await persistently(stockIssues.post, { warehouseId, lines: [{ itemId, quantity: '4' }] }, stockIssues.list);
  await persistently(workOrders.reportDefect, { assetId: asset.id, title: named.name }, workOrders.list);

  const charge = { customerId, lines: [{ description: 'Towage', quantity: '1', unitPrice: '900' }] };
  const { id: invoiceId } = await persistently(invoices.create, charge, invoices.list);
  await persistently(invoices.issue, { id: invoiceId });
  const paid = { customerId, amount: '400', allocations: [{ invoiceId, amount: '400' }] };
  await persistently(payments.post, paid, payments.list);

  await persistently(documents.create, { fileName: `${count}.txt` }, documents.list, named.name);
  await persistently(timeline.comment, { id: vendor.id, text: named.name });
  await mqtt.publishAsync(topics.telemetry, JSON.stringify({ ts: since + count, values: { count } }), { qos: 1 });
}

function faults() {
  const { product } = given;
  const crash = (part, replica) => async () => {
    await product.processOf(part, replica).stop('SIGKILL');
    await product.processOf(part, replica).startAgain();
  };
  async function freeze() {
    product.processOf('inventory').signal('SIGSTOP');
    await delay(FROZEN_MS);
    product.processOf('inventory').signal('SIGCONT');
  }

  const killNats = () => product.servers.nats.kill();
  const all = [
    ...parts.flatMap((part) => [crash(part, 0), crash(part, 1)]),
    ...[killNats, killNats, killNats],
    () => product.servers.postgres.kill(),
    freeze,
  ];
  return fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed, numRuns: 1 })[0];
}

test('after every part is killed under load, each acknowledged write is there exactly once', async () => {
  const { admin, product } = given;
  const device = await fleet.device();
  const servers = [0, 1].map((replica) => new URL(product.processOf('telemetry', replica).mqttUrl));
  const business = {
    vendor: await given.vendor(),
    customer: await admin.call(customers.create, { code: 'PORT', name: 'Port authority' }),
    asset: await fleet.asset(),
    place: await given.place(),
    since: Date.now() - 3_600_000,
    mqtt: await fleet.connect(servers[0].href, {
      username: device.token,
      servers: servers.map(({ hostname, port }) => ({ host: hostname, port: Number(port) })),
      reconnectPeriod: 200,
      reconnectOnConnackError: true,
    }),
  };

  let [begun, done, isOver] = [0, 0, false];
  async function work() {
    while (!isOver && begun < MOST_ROUNDS) {
      await round(begun++, business);
      done += 1;
    }
  }
  async function strike() {
    for (const fault of faults()) {
      await fault();
      const then = done;
      await eventually(() => expect(done).toBeGreaterThan(then), PATIENCE_MS);
    }
  }
  await Promise.all(
    [strike(), ...Array.from({ length: CLIENTS }, work)].map((job) => job.finally(() => (isOver = true))),
  );
  await Promise.all(parts.flatMap((part) => [0, 1].map((replica) => product.processOf(part, replica).ready())));
  console.log(`Rounds: ${done}. Requests: ${sent}, of which ${retried} had to be sent again.`);

  expect(retried).toBeGreaterThan(0);
  for (const [list, ids] of acknowledged) {
    const kept = (await admin.all(list, {})).map(({ id }) => id);
    expect([list.path, kept.length, kept.sort()]).toEqual([list.path, done, ids.sort()]);
  }
  expect(await admin.stockOf(business.place)).toMatchObject({
    onHand: String(6 * done),
    value: (15 * done).toFixed(2),
  });
  const issued = await admin.all(invoices.list, { sort: 'number' });
  expect(issued.map(({ number, balance }) => [Number(number.slice(-5)), balance])).toEqual(
    Array.from({ length: done }, (_, at) => [at + 1, '500.00']),
  );
  const readings = await admin.all(deviceReadings.list, { id: device.id, key: 'count' });
  expect(readings.map(({ value }) => value).sort((a, b) => a - b)).toEqual([...Array(done).keys()]);

  await eventually(async () => {
    expect((await admin.call(purchaseOrders.list, { status: 'received' })).total).toBe(done);
    expect((await admin.call(audit.list, { recordId: business.vendor.id, action: 'commented' })).total).toBe(done);
  });
  expect(await product.run(['doctor'])).toMatchObject({ code: 0, output: expect.stringContaining('All is in order') });
}, 1_200_000);
