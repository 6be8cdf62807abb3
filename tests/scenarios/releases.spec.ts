import { readdirSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  audit,
  certificateTypes,
  costs,
  expiries,
  fleetReports,
  invoices,
  notifications,
  permits,
  ranks,
  requisitions,
  shipCertificates,
  shipCertificateTypes,
  stock,
  workOrders,
} from '@fairlead/contracts';
import { freePort } from '@fairlead/servers';
import { eventually, FairleadProcess, Member, runFairlead, scratchFolder, workspaceRoot } from '@fairlead/testing';
import { breakingChanges } from './breaking-changes';
import { added } from './reports/reading';

const releases = join(workspaceRoot, 'tests/released');

describe.each(readdirSync(releases))('release %s', (version) => {
  const kept = async (name) => JSON.parse(gunzipSync(await readFile(join(releases, version, name))));
  let env, product;

  beforeAll(async () => {
    const ports = { PORT: String(await freePort()), MQTT_PORT: String(await freePort()) };
    env = { FAIRLEAD_DATA_DIR: await scratchFolder(), ...ports };
    const { code, output } = await runFairlead(['restore', join(releases, version, 'backup.tar.gz')], env);
    if (code !== 0) throw new Error(output);
    product = await new FairleadProcess(['start'], env).ready();
  });
  afterAll(async () => {
    await product?.stop();
    await rm(env.FAIRLEAD_DATA_DIR, { recursive: true });
  });

  test('its backup opens whole', async () => {
    const admin = await Member.signIn(product.url, 'admin@example.com');
    for (const [path, record] of Object.entries(await kept('records.json.gz'))) {
      expect([path, await (await admin.fetch(path)).json()]).toMatchObject([path, record]);
    }
    expect((await runFairlead(['doctor'], env)).output).toContain('All is in order');
  });

  test('its ranks, survey windows, defects and gas tests come under the rules of today', async () => {
    const admin = await Member.signIn(product.url, 'admin@example.com');
    const coded = async (list, code) => (await admin.call(list, { code })).items[0];
    expect((await coded(ranks.list, 'MASTER')).competencyId).toBe(
      (await coded(certificateTypes.list, 'COC-MASTER')).id,
    );
    expect(await coded(shipCertificateTypes.list, 'SMC')).toMatchObject({
      intermediateWindow: 'between-anniversaries',
    });
    await eventually(async () => {
      const [{ windows }] = (await admin.call(shipCertificates.list, { q: 'Class' })).items;
      expect(windows.filter(({ kind }) => kind === 'intermediate')).toMatchObject([{ anniversary: 2 }]);
    });

    const defects = await admin.all(workOrders.list, { kind: 'corrective', unfinished: true });
    expect(defects.filter(({ dueOn }) => dueOn === null)).toEqual([]);
    const [{ id }] = await admin.all(permits.list, {});
    const { gasTests } = await admin.call(permits.get, { id });
    expect(gasTests[0]).toMatchObject({ number: 1 });
  });

  test('its drafts are up to date, and its requisitions keep their supplies', async () => {
    const admin = await Member.signIn(product.url, 'admin@example.com');
    const drafts = await admin.all(invoices.list, { status: 'draft' });
    expect(drafts).not.toEqual([]);
    for (const { id } of drafts) expect(await admin.call(invoices.changes, { id })).toMatchObject({ was: [], now: [] });

    const [{ id }] = await admin.all(requisitions.list, {});
    const [ordered] = (await admin.call(requisitions.get, { id })).lines;
    expect(ordered).toMatchObject({ status: 'ordered', openQuantity: '0', supplies: [{ coming: ordered.quantity }] });
  });

  test('its costs are in the journal, and each figure is the sum of its rows', async () => {
    const admin = await Member.signIn(product.url, 'admin@example.com');
    await eventually(async () => {
      const rows = await admin.all(costs.rows, {});
      expect([...new Set(rows.map(({ kind }) => kind))].sort()).toEqual(['direct', 'fuel', 'labour', 'parts']);
      for (const { id, number } of await admin.all(workOrders.list, {})) {
        const own = rows.filter(({ workOrderNumber }) => workOrderNumber === number);
        expect((await admin.call(workOrders.get, { id })).cost).toBe(added(own, 'amount'));
      }
      for (const { id, cost } of await admin.all(fleetReports.vesselCosts, {})) {
        expect(added(await admin.all(costs.rows, { vesselAssetId: id }), 'amount')).toBe(cost);
      }
    });
    expect((await runFairlead(['doctor'], env)).output).toContain('All is in order');
  });

  test('what it stored as sentences and addresses reads and links as it did', async () => {
    const admin = await Member.signIn(product.url, 'admin@example.com');
    const withoutIds = (page) => page.replace('/dashboard/', '').replace(/[\da-f]{8}-[\da-f-]{27}/g, ':id');
    const pagesIn = async (list, input, field) =>
      [...new Set((await admin.all(list, input)).map((row) => withoutIds(row[field])))].sort();

    expect(await pagesIn(expiries.list, { kind: 'insurance' }, 'renewalPage')).toContain('assets/insurance/:id?renew');
    expect(await pagesIn(expiries.list, { kind: 'crew-document' }, 'renewalPage')).toEqual([
      'crew-documents/new?crewId=:id&typeId=:id',
    ]);
    expect(await pagesIn(audit.list, { recordType: 'currency' }, 'page')).toEqual(['admin/currencies?currency=EUR']);
    expect(await pagesIn(audit.list, { recordType: 'rest-day' }, 'page')).toEqual([
      'crew/:id/rest-hours?month=2026-12',
    ]);
    expect(await pagesIn(stock.movements, {}, 'documentPage')).toEqual(
      expect.arrayContaining(['inventory/goods-receipts/:id', 'inventory/scrap-management/:id']),
    );
    expect((await admin.all(notifications.list, { q: 'waiting for your approval' }))[0]).toMatchObject({
      title: expect.stringMatching(/^[A-Z]+-2026-\d+ is (still )?waiting for your approval$/),
      page: expect.stringContaining('/dashboard/'),
    });

    const signings = await admin.all(audit.list, { recordType: 'purchase-order' });
    expect(signings.flatMap(({ changes }) => changes)).toContainEqual(
      expect.objectContaining({ field: 'approvals', to: expect.stringMatching(/ to sign$/) }),
    );
    expect(await admin.call(audit.verify, {})).toMatchObject({ intact: true });
  });

  test('its API still holds', async () => {
    const current = await (await fetch(`${product.url}/api/v1/openapi.json`)).json();
    expect(breakingChanges(await kept('openapi.json.gz'), current)).toEqual([]);
  });

  test('a lost route or field, a new null and a stricter input would each be noticed', async () => {
    const [released, changed] = [await kept('openapi.json.gz'), await kept('openapi.json.gz')];
    const { requestBody, responses } = changed.paths['/units'].post;
    const [input, output] = [requestBody, responses[201]].map(({ content }) => content['application/json'].schema);
    delete changed.paths['/me'].get;
    input.required.push('active');
    input.properties.name.maxLength = 5;
    delete output.properties.code;
    output.properties.name = { anyOf: [output.properties.name, { type: 'null' }] };
    output.properties.added = { type: 'string' };

    expect(breakingChanges(released, changed).sort()).toEqual([
      'GET /me is gone',
      'POST /units 201.code is gone',
      'POST /units 201.name has another type',
      'POST /units body is stricter: required active',
      'POST /units body.name is stricter: maxLength',
    ]);
  });
});
