import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { apiKeys, exchangeRates, vendorImport, vendors, webhooks } from '@fairlead/contracts';
import { freePort } from '@fairlead/servers';
import { eventually, scratchFolder } from '@fairlead/testing';
import { admin, deliveriesAre, given, newRate } from './set-up';

const ROOT = join(__dirname, '../../..');

describe('the examples in the docs', () => {
  let folder, env, page;
  const run = async (command) => (await promisify(execFile)('sh', ['-ec', command], { cwd: folder, env })).stdout;
  const blockWith = (words) => [...page.matchAll(/^```\w+\n(.*?)^```/gms)].find(([, code]) => code.includes(words))[1];
  const saveExample = (name) => writeFile(join(folder, name), blockWith(`// ${name}`));

  beforeAll(async () => {
    page = await readFile(join(ROOT, 'docs/integrations.md'), 'utf8');
    folder = await scratchFolder();
    await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    const { key } = await admin.call(apiKeys.create, { name: 'Warehouse', role: 'auditor', expiresOn: '2999-01-01' });
    env = { ...process.env, FAIRLEAD_URL: given.product.url, FAIRLEAD_API_KEY: key, npm_config_offline: 'true' };
  });
  afterAll(() => rm(folder, { recursive: true, force: true }));

  test('a client that is generated from the OpenAPI document compiles and runs, and knows a wrong field', async () => {
    const order = await given.submittedOrder({ quantity: '10', unitPrice: '42.50' });
    await saveExample('orders.mts');
    const wrong = '// @ts-expect-error\nconsole.log(data.items.map((order) => order.grandTotal));\n';
    await writeFile(join(folder, 'orders.mts'), `if (Math.random() > 1) {\n${wrong}}\n`, { flag: 'a' });
    expect(await run(blockWith('npx openapi-typescript'))).toContain(`${order.number} ${order.vendorName} 425.00`);
  }, 180_000);

  test('the sync script keeps a copy in step with changes and deletions', async () => {
    await saveExample('sync.mjs');
    const copy = async () => JSON.parse(await readFile(join(folder, 'fairlead.json'), 'utf8'));
    const vendor = await given.vendor();
    const rate = await newRate();
    const many = Array.from({ length: 520 }, (_, at) => `SYNC${at},Vendor ${at}`);
    await admin.import(vendorImport, ['Code,Name', ...many].join('\n'));
    await run('node sync.mjs');
    expect(Object.keys((await copy())['/vendors'].rows)).toHaveLength((await admin.call(vendors.list, {})).total);
    expect((await copy())['/exchange-rates'].rows).toHaveProperty(rate.id);

    await admin.call(vendors.update, { id: vendor.id, name: 'Renamed' });
    await admin.call(exchangeRates.remove, { id: rate.id });
    expect(await run('node sync.mjs')).toContain('/vendors: 1 read');
    const after = await copy();
    expect(after['/vendors'].rows[vendor.id]).toMatchObject({ name: 'Renamed' });
    expect(after['/exchange-rates'].rows).not.toHaveProperty(rate.id);
    expect(await run('node sync.mjs')).toContain('/vendors: 0 read');
  });

  test('the receiver takes what Fairlead has signed, and nothing else', async () => {
    await saveExample('receiver.mjs');
    const PORT = String(await freePort());
    const url = `http://127.0.0.1:${PORT}/`;
    const hook = await admin.call(webhooks.create, { url, events: ['vendor.created'] });
    const receiver = spawn(process.execPath, ['receiver.mjs'], {
      cwd: folder,
      env: { ...env, PORT, WEBHOOK_SECRET: hook.secret },
    });
    try {
      await eventually(async () => expect((await fetch(url, { method: 'POST', body: '{}' })).status).toBe(401));
      const [printed, { code }] = await Promise.all([once(receiver.stdout, 'data'), given.vendor()]);
      expect(String(printed)).toContain(`vendor.created ${code}`);
      await deliveriesAre(hook, [{ status: 'delivered' }]);
    } finally {
      receiver.kill();
    }
  });
});
