import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { operations, toHttpCall } from '@fairlead/contracts';
import { Company, workspaceRoot } from '@fairlead/testing';
import { areas } from '../record-pages';

/** What a record holds for good. The rest may follow the date, or work that is done on a schedule. */
const LASTING = /^(id|code|number|name|title|email|date|net|tax|total|value|quantity|unitPrice|fileName|size|lines)$/;

function lasting(record) {
  const fields = Object.entries(record).filter(([name]) => LASTING.test(name));
  return Object.fromEntries(fields.map(([name, value]) => [name, name === 'lines' ? value.map(lasting) : value]));
}

test('a backup with records of every area, and the OpenAPI document, are kept for later releases', async () => {
  const { version } = JSON.parse(await readFile(join(workspaceRoot, 'package.json'), 'utf8'));
  const folder = join(workspaceRoot, 'tests/released', version);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const keep = (name, value) => writeFile(join(folder, name), gzipSync(JSON.stringify(value)));

  const given = await Company.open();
  try {
    await given.rule({ to: '1000' });
    for (const makeRecords of areas) await makeRecords(given);

    const queryAt = (wanted) => operations.find(({ kind, path }) => kind === 'query' && path === wanted);
    const records = {};
    for (const list of operations.filter(
      ({ kind, path, input }) => kind === 'query' && input.shape.cursor && queryAt(`${path}/:id`),
    )) {
      for (const { id } of (await given.admin.call(list, { limit: 5 })).items) {
        const get = queryAt(`${list.path}/:id`);
        records[toHttpCall(get, { id }).url] = lasting(await given.admin.call(get, { id }));
      }
    }
    expect(Object.keys(records).length).toBeGreaterThan(50);

    await keep('records.json.gz', records);
    await keep('openapi.json.gz', await (await given.admin.fetch('/openapi.json')).json());
    expect(await given.product.run(['backup', join(folder, 'backup.tar.gz')])).toMatchObject({ code: 0 });
  } finally {
    await given.close();
  }
}, 300_000);
