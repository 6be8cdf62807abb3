import { randomUUID } from 'node:crypto';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  audit,
  auth,
  customers,
  documents,
  goodsReceipts,
  invoices,
  payments,
  purchaseOrders,
  recovery,
  stock,
  vendors,
} from '@fairlead/contracts';
import { freePort } from '@fairlead/servers';
import {
  Client,
  Company,
  eventually,
  FairleadProcess,
  Fleet,
  Member,
  runFairlead,
  scratchFolder,
  turnOnTwoFactor,
  workspaceRoot,
} from '@fairlead/testing';
import { spoilTheCosts } from './ledger/spoiled';

let given: Company;
let scratch: string;
let place, order, certificate;

const run = (...command) => given.product.run(command);

beforeAll(async () => {
  given = await Company.open();
  scratch = await scratchFolder();
  await given.rule();
  place = await given.place();
  order = await given.submittedOrder({ ...place, quantity: '1000', unitPrice: '2.50' });
  await given.admin.receives(order, '4');
  certificate = await given.admin.upload(documents.create, { fileName: 'class.pdf' }, '%PDF of the class society');

  const { id: customerId } = await given.admin.call(customers.create, { code: 'PORT', name: 'Port authority' });
  const lines = [{ description: 'Towage', quantity: '1', unitPrice: '900' }];
  const { id: invoiceId } = await given.admin.call(invoices.create, { customerId, lines });
  await given.admin.call(invoices.issue, { id: invoiceId });
  await given.admin.call(payments.post, { customerId, amount: '400', allocations: [{ invoiceId, amount: '400' }] });
});
afterAll(async () => {
  await given.close();
  await rm(scratch, { recursive: true });
});

/** Does a job over and over, until another has ended. */
async function meanwhile(other, job) {
  let hasEnded = false;
  const ended = other.finally(() => (hasEnded = true));
  for (let count = 0; !hasEnded && count < 900; count++) await job();
  return ended;
}

describe('a backup', () => {
  let archive: string;

  test('taken under load restores to one moment, with its files, its readings and its audit trail', async () => {
    const fleet = new Fleet(given);
    const logger = await fleet.logger();
    await logger.publishes({ rpm: 720 });
    await fleet.disconnect();
    await writeFile(join(scratch, 'fairlead-20200101T000000Z.tar.gz'), 'an old one');

    const taken = await meanwhile(run('backup', scratch, '--keep', '1'), () => given.admin.receives(order, '1'));
    expect(taken).toMatchObject({ code: 0 });
    const [name, ...others] = await readdir(scratch);
    archive = join(scratch, name);
    expect([name.startsWith('fairlead-2020'), others, (await stat(archive)).mode & 0o777]).toEqual([false, [], 0o600]);

    const ports = { PORT: String(await freePort()), MQTT_PORT: String(await freePort()) };
    const elsewhere = { FAIRLEAD_DATA_DIR: join(scratch, 'restored'), ...ports };
    expect(await runFairlead(['restore', archive], elsewhere)).toMatchObject({
      code: 0,
      output: expect.stringContaining('Files: 1'),
    });
    const restored = await new FairleadProcess(['start'], elsewhere).ready();
    try {
      const admin = await Member.signIn(restored.url, given.admin.email);
      const arrived = String(3 + (await admin.call(goodsReceipts.list, {})).total);
      expect((await admin.call(stock.balances, {})).totals).toMatchObject({ onHand: arrived });
      await eventually(async () =>
        expect((await admin.call(purchaseOrders.get, order)).lines).toMatchObject([{ receivedQuantity: arrived }]),
      );
      expect(await admin.all(invoices.list, {})).toMatchObject([{ balance: '500.00' }]);
      const { url } = await admin.call(documents.link, { id: certificate.id });
      expect(await (await admin.fetch(url)).text()).toBe('%PDF of the class society');
      expect(await (await admin.fetch(`/devices/${logger.id}/readings?key=rpm`)).json()).toMatchObject({
        items: [{ value: 720 }],
      });
      expect(await admin.call(audit.verify, {})).toMatchObject({ intact: true });
      expect(await runFairlead(['doctor'], elsewhere)).toMatchObject({ code: 0 });
    } finally {
      await restored.stop();
    }
  });

  test('is refused by an install with a company, under another secret, and when it is cut short', async () => {
    const refusal = (words) => ({ code: 1, output: expect.stringContaining(words) });
    const cut = join(scratch, 'cut.tar.gz');
    await writeFile(cut, (await readFile(archive)).subarray(0, -20));
    const empty = { FAIRLEAD_DATA_DIR: join(scratch, 'empty') };

    expect(await run('restore', archive)).toMatchObject(refusal('holds a company already'));
    expect(await runFairlead(['restore', cut], empty)).toMatchObject(refusal('Nothing was restored'));
    expect(await runFairlead(['restore', archive], { ...empty, FAIRLEAD_SECRET: 'x'.repeat(32) })).toMatchObject(
      refusal("not this backup's root key"),
    );
    expect(await readdir(empty.FAIRLEAD_DATA_DIR, { recursive: true })).toEqual(['secrets']);
  });
});

test('a locked-out user gets a link from the command line, which can drop their second factor', async () => {
  const member = await given.member('admin');
  await turnOnTwoFactor(member);

  const { output } = await run('reset-password', member.email.toUpperCase(), '--drop-second-factor');
  const [visitor, password] = [new Client(given.product.url), 'a heaving line and a monkey fist'];
  await visitor.call(recovery.setPassword, { token: /reset-password#([\w-]+)/.exec(output)[1], password });

  expect(await visitor.call(auth.signIn, { email: member.email, password })).toMatchObject({
    user: { twoFactor: false },
  });
});

test('one request id runs from the gateway through the service to the event, and the log has no token', async () => {
  const requestId = randomUUID();
  const headers = { 'content-type': 'application/json', 'x-request-id': requestId };
  await given.admin.fetch('/vendors', { method: 'POST', headers, body: JSON.stringify({ code: 'ID', name: 'Id' }) });

  await eventually(() => {
    const lines = given.product.log.split('\n').filter((line) => line.includes(requestId));
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { part: 'purchasing', operation: vendors.create.subject, status: 200, callerId: given.admin.id },
      { part: 'gateway', operation: 'POST /api/v1/vendors', status: 201, callerId: given.admin.id },
    ]);
  });
  const caused = (await given.product.eventsOf('purchasing')).filter((event) => event.requestId === requestId);
  expect(caused.map(({ record }) => record.type)).toEqual(['vendor']);
  expect(given.product.log).not.toContain(given.admin.accessToken);
});

describe('further replicas', () => {
  test('serve metrics on a port of their own, with every one that an alert names', async () => {
    const METRICS_PORT = String(await freePort());
    const replica = await given.product.addReplica(['gateway', 'telemetry'], { METRICS_PORT });
    await new Client(replica.url).send(vendors.list, {});

    const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
    expect(metrics).toContain('fairlead_requests_total{part="gateway",operation="GET /api/v1/vendors",status="401"} 1');
    expect(metrics).toContain('fairlead_parked_events{part="telemetry"} 0');
    const alerts = await readFile(join(workspaceRoot, 'k8s/alerts.yml'), 'utf8');
    const named = alerts.match(/fairlead_\w+/g);
    expect(named.filter((name) => !new RegExp(`^${name}[{ ]`, 'm').test(metrics))).toEqual([]);
    expect(await (await fetch(`${replica.url}/metrics`)).text()).not.toContain('fairlead_requests_total');
    await replica.stop();
  });

  test('refuse an address that is over the rate limit, but not its probes', async () => {
    const replica = await given.product.addReplica(['gateway'], { RATE_LIMIT: '1' });
    const client = new Client(replica.url, given.admin.accessToken);

    const answers = await Promise.all(Array.from({ length: 12 }, () => client.send(vendors.list, {})));
    const refused = answers.filter(({ status }) => status !== 200);
    expect(refused.map(({ status }) => status)).toEqual([429, 429]);
    expect(await refused[0].json()).toMatchObject({ code: 'too-many-requests' });
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await fetch(`${replica.url}/readyz`)).status).toBe(200);
    await replica.stop();
  });

  test('come and go without failing a request', async () => {
    const rolling = given.product.addReplica(['identity', 'purchasing', 'inventory']).then(async (replica) => {
      await eventually(() => expect(replica.output).toContain(goodsReceipts.post.subject));
      return replica.stop('SIGTERM');
    });
    const fresh = await given.submittedOrder({ quantity: '10000' });
    const clients = [0, 1, 2].map(() => meanwhile(rolling, () => given.admin.receives(fresh, '1')));

    expect(await Promise.all(clients)).toEqual([0, 0, 0]);
  });
});

test('a release refuses a database that a later one has migrated', async () => {
  await given.product.sql(
    "INSERT INTO assets.migrations (timestamp, name) VALUES (1990000000000, 'Later1990000000000')",
  );
  const refusal = {
    code: 1,
    output: expect.stringContaining('a later release of Fairlead: assets does not know Later'),
  };

  expect(await run('migrate')).toMatchObject(refusal);
  expect(await given.product.run(['serve', 'assets'], { PORT: String(await freePort()) })).toMatchObject(refusal);
  await given.product.sql("DELETE FROM assets.migrations WHERE name LIKE 'Later%'");
});

test('the doctor names each record that no longer adds up', async () => {
  await eventually(async () =>
    expect((await given.admin.call(purchaseOrders.get, order)).status).toBe('partly-received'),
  );
  await spoilTheCosts(given);
  const [{ key }] = await given.product.sql('SELECT key FROM records.document_files');
  await rm(join(given.product.folder, 'files', key));
  await given.product.sql(`
    SET session_replication_role = replica;
    UPDATE inventory.balances SET value = value + 1, reserved = 1 WHERE item_id = '${place.item.id}';
    UPDATE inventory.daily_movements SET value = value + 1;
    UPDATE inventory.items SET tracking = 'lot' WHERE id = '${place.item.id}';
    UPDATE inventory.order_progress SET received = '{"${order.lines[0].id}": "999"}' WHERE id = '${order.id}';
    UPDATE billing.invoices SET balance = 1, base_balance = 1;
    INSERT INTO billing.bank_transactions
      (id, version, created_at, updated_at, bank_account_id, statement_id, date, amount, currency, text, status, matched_to, posted)
      VALUES (gen_random_uuid(), 1, now(), now(), gen_random_uuid(), gen_random_uuid(), '2026-03-02', 75, 'USD', '', 'matched', '[]', '[]');
    UPDATE billing.postings SET amount = amount + 1 WHERE id = 1;
    INSERT INTO billing.bill_matches (kind, cost_id, record_id, billed, amount)
      VALUES ('fuel', gen_random_uuid(), gen_random_uuid(), 500, 500);
    INSERT INTO assets.parked_events (listener, event, error, parked_at) VALUES ('names', '{}', 'Broken', now());
    DELETE FROM records.audit_entries WHERE id = 2;
  `);

  const { code, output } = await run('doctor');
  expect([code, output.match(/^ok .*/gm)]).toEqual([1, null]);
  for (const words of [
    `${place.item.code} in ${place.warehouse.code} has 1 reserved`,
    'pays for 500 of fuel or premium, and 0 is taken off it',
    `A line of ${order.number} counts 999 as arrived`,
    'of 900.00 has a balance of 1, with 400.00 set against it',
    'The line of 75 on 2026-03-02 is matched to 0',
    `class.pdf (${key}) is missing`,
  ]) {
    expect(output).toContain(words);
  }
});
