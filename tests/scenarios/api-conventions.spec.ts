import { randomUUID } from 'node:crypto';
import {
  auth,
  batch,
  MAX_BATCH_PARTS,
  operations,
  purchaseOrders,
  roles,
  stock,
  tariffs,
  vendors,
} from '@fairlead/contracts';
import { Client, Company, Member } from '@fairlead/testing';

let given: Company;

beforeAll(async () => (given = await Company.open()));
afterEach(() => given.product.setClock());
afterAll(() => given.close());

const routed = operations.filter(({ path }) => path);
const routeOf = ({ method, path }) => `${method} ${path}`;
const anyRecord = { id: randomUUID() };

describe('the registry', () => {
  test('routes and subjects are unique, and only internal operations have no route', () => {
    expect(new Set(routed.map(routeOf)).size).toBe(routed.length);
    expect(new Set(operations.map(({ subject }) => subject)).size).toBe(operations.length);
    expect(operations.filter(({ path, access }) => !path !== (access === 'internal'))).toEqual([]);
  });

  test('the public operations are these alone', () => {
    expect(
      routed
        .filter(({ access }) => access === 'public')
        .map(routeOf)
        .sort(),
    ).toEqual([
      'GET /auth/options',
      'GET /calendar-feed.ics',
      'GET /company-export.zip',
      'GET /files',
      'POST /:token/attributes',
      'POST /:token/gateway/telemetry',
      'POST /:token/nmea',
      'POST /:token/signalk',
      'POST /:token/telemetry',
      'POST /aboard-devices/check-in',
      'POST /auth/confirm',
      'POST /auth/link',
      'POST /auth/recover',
      'POST /auth/refresh',
      'POST /auth/resend',
      'POST /auth/reset-password',
      'POST /auth/sign-in',
      'POST /auth/sign-out',
      'POST /auth/sign-up',
      'POST /auth/sso/finish',
      'POST /auth/sso/sign-in',
      'POST /auth/sso/start',
      'POST /customer-links/dispute',
      'POST /customer-links/signature',
      'POST /customer-links/vessel',
      'POST /customer-links/work',
      'POST /setup',
      'POST /vendor-links/confirmation',
      'POST /vendor-links/order',
      'POST /vendor-links/quote',
      'POST /vendor-links/request',
    ]);
  });

  test('every other route needs a token, and its permission', async () => {
    const [visitor, newcomer] = [new Client(given.product.url), await given.member([])];

    for (const operation of routed.filter(({ access }) => access !== 'public')) {
      expect([routeOf(operation), (await visitor.send(operation, anyRecord)).status]).toEqual([
        routeOf(operation),
        401,
      ]);
      if (operation.access === 'signed-in') continue;
      expect([routeOf(operation), (await newcomer.send(operation, anyRecord)).status]).toEqual([
        routeOf(operation),
        403,
      ]);
    }
  });

  test('every query has a handler that answers', async () => {
    const anyJob = { size: '1', from: '2025-06-04T10:00:00Z', to: '2025-06-04T11:00:00Z' };
    for (const operation of routed.filter(({ kind }) => kind === 'query')) {
      const { status } = await given.admin.send(operation, {
        ...anyRecord,
        ...(operation === tariffs.price && anyJob),
      });
      expect([routeOf(operation), status]).toEqual([routeOf(operation), operation.path.includes(':') ? 404 : 200]);
    }
  });

  test('an auditor holds the permission of every query and of no command', async () => {
    const { permissions } = (await given.admin.call(roles.list, {})).items.find(({ key }) => key === 'auditor');

    for (const { kind, access, subject } of routed.filter(({ access }) => access.includes('.'))) {
      if (kind !== 'download') expect([subject, permissions.includes(access)]).toEqual([subject, kind === 'query']);
    }
  });

  test('an auditor is refused every change that takes a permission', async () => {
    const auditor = await given.member('auditor');
    const changes = routed.filter(({ method, access }) => method !== 'GET' && access.includes('.'));

    for (const operation of changes) {
      expect([routeOf(operation), (await auditor.send(operation, anyRecord)).status]).toEqual([
        routeOf(operation),
        403,
      ]);
    }
  });

  test('the OpenAPI document describes every route', async () => {
    const { paths } = await (await fetch(`${given.product.url}/api/v1/openapi.json`)).json();

    expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(routed.length);
    expect(paths['/purchase-orders/{id}/reject'].post.requestBody.content['application/json'].schema).toMatchObject({
      required: ['reason'],
    });
  });
});

describe('an idempotency key', () => {
  const vendor = (code) => ({ code, name: code });

  test('belongs to one request, one caller and 45 days', async () => {
    const buyer = await given.member('buyer');
    await buyer.call(vendors.create, vendor('K1'), 'key');

    await expect(buyer.call(vendors.create, vendor('K2'), 'key')).rejects.toMatchObject({
      status: 422,
      code: 'idempotency-key-reused',
    });
    expect(await given.admin.call(vendors.create, vendor('K2'), 'key')).toMatchObject({ code: 'K2' });

    async function repeatAfter(days) {
      await given.product.setClock(new Date(Date.now() + days * 24 * 3600_000).toISOString());
      given.admin = await Member.signIn(given.product.url, given.admin.email);
      return (await Member.signIn(given.product.url, buyer.email)).call(vendors.create, vendor('K3'), 'key');
    }
    await expect(repeatAfter(44.9)).rejects.toMatchObject({ code: 'idempotency-key-reused' });
    expect(await repeatAfter(45.1)).toMatchObject({ code: 'K3' });
  });

  test('can be asked what became of it, and one that was not carried out never will be', async () => {
    const recall = (key, by = given.admin) =>
      by.fetch('/vendors', { method: 'POST', headers: { 'idempotency-key': key, 'idempotency-recall': 'true' } });
    const made = await given.admin.call(vendors.create, vendor('R1'), 'arrived');
    expect(await (await recall('arrived')).json()).toEqual(made);
    expect(await (await recall('arrived', await given.member('buyer'))).json()).toMatchObject({ code: 'not-done' });

    await expect(given.admin.call(vendors.create, vendor('R1'), 'refused')).rejects.toThrow();
    for (const key of ['refused', 'late']) {
      expect(await (await recall(key)).json()).toMatchObject({ status: 409, code: 'not-done' });
    }
    await expect(given.admin.call(vendors.create, vendor('R2'), 'late')).rejects.toMatchObject({ status: 422 });
    expect(await given.admin.all(vendors.list, { code: 'R2' })).toEqual([]);
  });

  test('takes less than 1 KB for the answer that a one-line order gives', async () => {
    const { id } = await given.draftOrder();
    await given.product.sql('DELETE FROM purchasing.idempotency_keys');
    await given.admin.call(purchaseOrders.duplicate, { id }, 'measured');
    const rows = await given.product.sql(
      'SELECT pg_column_size(kept) AS bytes FROM purchasing.idempotency_keys AS kept',
    );
    expect(rows).toHaveLength(1);
    expect(rows[0].bytes).toBeLessThan(1024);
  });

  test('keeps a refusal as its first answer', async () => {
    const order = await given.draftOrder();
    const submit = (key) => given.admin.call(purchaseOrders.submit, { id: order.id }, key);
    await expect(submit('first')).rejects.toMatchObject({ code: 'no-approval-rule' });
    await given.rule();

    await expect(submit('first')).rejects.toMatchObject({ code: 'no-approval-rule' });
    expect(await submit('second')).toEqual(await submit('second'));
  });
});

describe('bad input', () => {
  const post = (body, type = 'application/json') => [
    '/vendors',
    { method: 'POST', headers: { 'content-type': type }, body },
  ];
  const cursor = Buffer.from('["-date","soon","x"]').toString('base64url');

  test.each([
    ['broken JSON', 400, post('{"code":')],
    ['a list for a body', 400, post('[]')],
    ['a form for a body', 400, post('code=A&name=B', 'application/x-www-form-urlencoded')],
    ['a NUL character', 400, post('{"code":"A\\u0000","name":"B"}')],
    ['half a surrogate pair', 400, post('{"code":"A\\ud800","name":"B"}')],
    ['deep nesting', 400, post(`{"code":${'['.repeat(50_000)}${']'.repeat(50_000)}}`)],
    ['an oversized body', 413, post(JSON.stringify({ name: 'x'.repeat(600_000) }))],
    ['too large a page', 400, ['/vendors?limit=501']],
    ['an unknown sort', 400, ['/vendors?sort=password']],
    ['30 February', 400, ['/purchase-orders?from=2026-02-30']],
    ['a cursor with a made-up key', 400, [`/purchase-orders?cursor=${cursor}`]],
    ['an id of the wrong shape', 404, ['/vendors/12']],
    ['a broken address', 400, ['/vendors/%E0%A4%A']],
    ['an unknown route', 404, ['/nothing-here']],
  ])('%s gets a %i problem document', async (_case, status, [path, init]) => {
    const response = await given.admin.fetch(path, init);

    expect(response.headers.get('content-type')).toContain('application/problem+json');
    expect(await response.json()).toMatchObject({ status, code: expect.any(String), detail: expect.any(String) });
  });

  test('each wrong field is named', async () => {
    const lines = [{ itemId: randomUUID(), quantity: '0', unitPrice: 12.5 }];
    const { errors } = await (await given.admin.send(purchaseOrders.create, { lines })).json();

    expect(errors.map(({ path }) => path)).toEqual([
      'vendorId',
      'warehouseId',
      'lines.0.quantity',
      'lines.0.unitPrice',
    ]);
  });
});

test('every sort of every list can be paged', async () => {
  const place = await given.place();
  await given.admin.opens(place, '2', '1');
  await given.admin.opens({ ...place, item: await given.item() }, '3', '1');
  await Promise.all([given.admin.issues(place, '1'), given.admin.issues(place, '1'), given.draftOrder()]);
  expect(await given.admin.call(stock.balances, { limit: 1 })).toMatchObject({ total: 2 });

  // The reports' many sorts have a sweep of their own.
  for (const list of routed.filter(({ sheet, path, report }) => sheet && !path.includes(':') && !report)) {
    for (const sort of list.input.shape.sort.unwrap().values) {
      const whole = await given.admin.call(list, { sort, limit: 500 });
      expect(await given.admin.all(list, { sort, limit: 1 })).toEqual(whole.items);
    }
  }
});

test('a change is an event that says who changed what, under the id of the request', async () => {
  const { id, code } = await given.vendor();
  await given.admin.fetch(`/vendors/${id}`, {
    method: 'PATCH',
    headers: { 'content-type': 'application/json', 'x-request-id': 'request-0001' },
    body: JSON.stringify({ code, name: 'Renamed' }),
  });

  const event = (await given.product.eventsOf('purchasing')).at(-1);
  expect(event).toMatchObject({
    schemaVersion: 2,
    action: 'changed',
    requestId: 'request-0001',
    actor: { id: (await given.admin.call(auth.me, {})).id },
    record: { type: 'vendor', id, version: 2, label: `${code} Renamed`, permission: 'vendor.read' },
    changes: [{ field: 'name', from: expect.stringMatching(/^Vendor/), to: 'Renamed' }],
  });
});

describe('a batch', () => {
  const partOf = ({ subject }, parameters) => ({ operation: subject, parameters });

  async function answersTo(client, parts) {
    const lines = (await (await client.send(batch, { parts })).text()).trim().split('\n');
    return lines.map((line) => JSON.parse(line)).sort((a, b) => a.part - b.part);
  }

  test('answers each part as its own request would be, and checks access to each', async () => {
    const [vendor, storekeeper] = [await given.vendor(), await given.member('storekeeper')];
    const elsewhere = await given.member('buyer', [(await given.division()).id]);
    const order = await given.draftOrder();
    const parts = [
      partOf(vendors.list, { code: vendor.code, q: '', active: 'true' }),
      partOf(tariffs.list),
      partOf(vendors.list, { limit: 'many' }),
      partOf(purchaseOrders.get, { id: order.id }),
    ];

    expect(await answersTo(storekeeper, parts)).toMatchObject([
      { data: await storekeeper.call(vendors.list, { code: vendor.code }) },
      { error: { status: 403, code: 'forbidden' } },
      { error: { status: 400, errors: [{ path: 'limit' }] } },
      { data: { number: order.number } },
    ]);
    expect((await answersTo(elsewhere, parts))[3]).toMatchObject({ error: { status: 404 } });
  });

  test('takes no command, download or operation without a route, nor a stranger or too many parts', async () => {
    const internal = operations.find(({ kind, access }) => kind === 'query' && access === 'internal');
    const [download, open] = [routed.find(({ kind }) => kind === 'download'), auth.options];
    const refused = [vendors.create, internal, download, open, batch].map((each) => partOf(each));
    const answers = await answersTo(given.admin, refused);
    expect(answers.map(({ error }) => error.code)).toEqual(refused.map(() => 'malformed'));

    const parts = [partOf(vendors.list)];
    expect((await new Client(given.product.url).send(batch, { parts })).status).toBe(401);
    expect((await given.admin.send(batch, { parts: Array(MAX_BATCH_PARTS + 1).fill(parts[0]) })).status).toBe(400);
  });
});
