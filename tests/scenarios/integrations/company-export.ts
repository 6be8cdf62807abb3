import { readdir, readFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  apiKeys,
  audit,
  companyExports,
  documents,
  permissionNames,
  purchaseOrders,
  roles,
  vendors,
} from '@fairlead/contracts';
import { Client, eventually } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { admin, given, hoursLater, subscribed } from './set-up';

const rowsOf = (zip, path) => parse(Buffer.from(zip[path]), { bom: true, columns: true });
const download = (url) => new Client(given.product.url).fetch(url);

/** Heavy work has a low priority, so beside other tests' browsers it can take long. */
const finished = () =>
  eventually(async () => {
    const { export: made } = await admin.call(companyExports.latest, {});
    expect(made.status).not.toBe('running');
    return made;
  }, 100_000);

describe('an export of the whole company', () => {
  const scan = Buffer.from([0, 255, 13, 10, 37]);
  let vendor, order, file, made, zip;

  beforeAll(async () => {
    vendor = await admin.call(vendors.create, { code: '007', name: '=Østersø, "Marine"' });
    const lines = Array.from({ length: 12 }, (_, at) => ({
      description: `Gasket ${at}`,
      quantity: '3',
      unitPrice: '0.123456',
    }));
    order = await admin.call(purchaseOrders.create, {
      vendorId: vendor.id,
      warehouseId: (await given.warehouse()).id,
      lines,
    });
    file = await admin.upload(documents.create, { fileName: 'Terms: 2026.pdf', recordId: vendor.id }, scan);
    await admin.upload(documents.addVersion, { id: file.id, fileName: 'Terms.pdf' }, 'second');
    await admin.call(apiKeys.create, { name: 'Exported', role: 'buyer', expiresOn: '2999-01-01' });
    await subscribed(['tax-rate.created']);
    await eventually(async () => expect(await admin.all(audit.list, { recordId: order.id })).toHaveLength(1));

    const [first, second] = await Promise.all([
      admin.call(companyExports.start, {}),
      admin.call(companyExports.start, {}),
    ]);
    expect(second.id).toBe(first.id);
    made = await finished();
    const bytes = await (await download((await admin.call(companyExports.link, { id: made.id })).url)).arrayBuffer();
    expect(made).toMatchObject({
      status: 'ready',
      done: made.total,
      contents: { bytes: bytes.byteLength, missingFiles: 0 },
    });
    zip = unzipSync(new Uint8Array(bytes));
  });

  test('holds records with their lines, their trail and every version of their files', async () => {
    const exported = rowsOf(zip, 'purchasing/vendors.csv');
    expect(exported).toHaveLength((await admin.call(vendors.list, {})).total);
    expect(exported.find(({ id }) => id === vendor.id)).toMatchObject({
      code: '007',
      name: `'${vendor.name}`,
      active: 'true',
    });
    expect(new Date(exported.find(({ id }) => id === vendor.id).created_at).toISOString()).toBe(vendor.createdAt);

    const lines = rowsOf(zip, 'purchasing/purchase_order_lines.csv').filter((line) => line.document_id === order.id);
    expect(lines.map((line) => [line.id, line.unit_price])).toEqual(order.lines.map(({ id }) => [id, '0.123456']));
    const entry = rowsOf(zip, 'records/audit_entries.csv').find((each) => each.record_id === order.id);
    expect(JSON.parse(entry.changes).find(({ field }) => field === 'lines').to).toHaveLength(12);

    expect(Buffer.from(zip[`files/${file.id}/1/Terms_ 2026.pdf`])).toEqual(scan);
    expect(strFromU8(zip[`files/${file.id}/2/Terms.pdf`])).toBe('second');
    const listed = rowsOf(zip, 'contents.csv');
    expect(['contents.csv', ...listed.map(({ path }) => path)]).toEqual(Object.keys(zip));
    for (const { path, rows } of listed.filter(({ rows }) => rows))
      expect([path, rowsOf(zip, path).length]).toEqual([path, Number(rows)]);
  });

  test('has a file for every table of records but those of signing in', async () => {
    const tables = await given.product.sql(`
      SELECT table_schema || '/' || table_name || '.csv' AS path FROM information_schema.columns
      WHERE column_name IN ('version', 'document_id') AND (table_schema, table_name) IN (
        SELECT table_schema, table_name
        FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        WHERE column_name IN ('updated_at', 'position') AND table_type = 'BASE TABLE')
        -- It holds no records, only what undoing an import needs.
        AND table_name <> 'import_changes'
      ORDER BY 1`);
    expect(tables.length).toBeGreaterThan(100);
    expect(tables.map(({ path }) => path).filter((path) => !zip[path])).toEqual([
      'identity/sessions.csv',
      'identity/sign_in_attempts.csv',
    ]);
    const others = [
      'inventory/movements.csv',
      'billing/postings.csv',
      'assets/meter_readings.csv',
      'telemetry/readings.csv',
    ];
    expect(Object.keys(zip)).toEqual(expect.arrayContaining(others));
  });

  test('holds no credential', async () => {
    const credentials = await given.product.sql(`
      SELECT password_hash AS value FROM identity.users WHERE password_hash IS NOT NULL
      UNION SELECT digest FROM identity.api_keys UNION SELECT digest FROM identity.refresh_tokens`);
    const all = Object.values(zip)
      .map((bytes) => strFromU8(bytes))
      .join();
    expect(credentials.length).toBeGreaterThan(2);
    expect(credentials.filter(({ value }) => all.includes(value))).toEqual([]);
    expect(
      rowsOf(zip, 'records/webhooks.csv').map((row) => Object.keys(row).filter((name) => name.includes('secret'))),
    ).toEqual([[]]);
  });

  test('is only for one who may see everything, and who made it, and is in the trail', async () => {
    const permissions = permissionNames.filter((name) => /\.read$|company.export/.test(name) && name !== 'injury.read');
    const almost = await given.member((await admin.call(roles.create, { name: 'Almost all', permissions })).key);
    await expect(almost.call(companyExports.start, {})).rejects.toMatchObject({
      status: 403,
      detail: expect.stringMatching(/injur/i),
    });
    const colleague = await given.member('admin');
    expect(await colleague.call(companyExports.latest, {})).toEqual({ export: null });
    await expect(colleague.call(companyExports.link, { id: made.id })).rejects.toMatchObject({ status: 404 });

    await eventually(async () =>
      expect(await admin.all(audit.list, { recordId: made.id, sort: 'at' })).toMatchObject([
        { action: 'exported', actor: { id: admin.id } },
        { action: 'downloaded', actor: { id: admin.id } },
      ]),
    );
  });

  test('has a link that runs out, and runs out itself', async () => {
    const { url } = await admin.call(companyExports.link, { id: made.id });
    expect((await download(`${url.slice(0, -4)}AAAA`)).status).toBe(403);
    try {
      await hoursLater(0.1);
      expect((await download(url)).status).toBe(403);
      await hoursLater(12.1);
      await expect(admin.call(companyExports.link, { id: made.id })).rejects.toMatchObject({ code: 'wrong-state' });
    } finally {
      await hoursLater(0);
    }
  });

  test('is also one command, which names a lost file, overwrites nothing and leaves nothing behind', async () => {
    const { folder } = given.product;
    const temporary = () => readdir(join(folder, 'files/temporary'));
    const [destination, before] = [join(folder, 'all.zip'), await temporary()];
    expect(await given.product.run(['export', destination])).toMatchObject({ code: 0 });
    expect(Object.keys(unzipSync(await readFile(destination)))).toEqual(Object.keys(zip));
    expect((await stat(destination)).mode & 0o777).toBe(0o600);
    expect(await given.product.run(['export', destination])).toMatchObject({
      code: 1,
      output: expect.stringContaining('there already'),
    });

    const [{ key }] = await given.product.sql(
      'SELECT key FROM records.document_files WHERE document_id = $1 AND file_version = 2',
      [file.id],
    );
    await rename(join(folder, 'files', key), join(folder, 'lost'));
    const partial = await given.product.run(['export', join(folder, 'most.zip')]);
    await rename(join(folder, 'lost'), join(folder, 'files', key));
    expect(partial.code).toBe(1);
    expect(
      rowsOf(unzipSync(await readFile(join(folder, 'most.zip'))), 'contents.csv').filter(({ note }) => note),
    ).toEqual([{ path: `files/${file.id}/2/Terms.pdf`, rows: '', note: 'Missing from the file store' }]);
    expect(await temporary()).toEqual(before);
  });

  test('that cannot be finished says so, and can be begun again', async () => {
    const release = await given.product.hold('LOCK TABLE marine.vessels');
    await admin.call(companyExports.start, {});
    expect(await finished().finally(release)).toMatchObject({
      status: 'failed',
      failure: expect.any(String),
      contents: null,
    });
    await admin.call(companyExports.start, {});
    expect(await finished()).toMatchObject({ status: 'ready' });
  });
});
