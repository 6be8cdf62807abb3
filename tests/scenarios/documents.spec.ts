import { createHash, randomBytes } from 'node:crypto';
import { mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { audit, documents, MAX_DOCUMENT_BYTES, timeline, users } from '@fairlead/contracts';
import { findS3Server, startPrivateS3 } from '@fairlead/servers';
import { Company, eventually, scratchFolder } from '@fairlead/testing';

let given: Company;
let storeFolder: string;

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const upload = (fields, content = 'Some text') => given.admin.upload(documents.create, fields, content);
const fetchFile = async (link) => fetch(given.product.url + (await given.admin.call(documents.link, link)).url);
const stored = (shelf) => readdir(join(storeFolder, shelf)).catch(() => []);

function beginUpload(length) {
  const headers = {
    authorization: `Bearer ${given.admin.accessToken}`,
    'content-type': 'image/png',
    'content-length': length,
  };
  const sending = request(`${given.product.url}/api/v1/documents?fileName=cut.png`, { method: 'POST', headers });
  return sending.on('error', () => {});
}

/** What must hold wherever the files are kept. */
function keepsFiles() {
  test('a large file comes back byte for byte, and so does its earlier version', async () => {
    const [first, second] = [randomBytes(12 * 2 ** 20), randomBytes(100)];
    const before = await stored('documents');
    const { id } = await upload({ fileName: 'survey.bin' }, first);
    const revised = await given.admin.upload(documents.addVersion, { id, fileName: 'survey 2.bin' }, second);

    expect(revised).toMatchObject({ title: 'survey.bin', fileVersion: 2, size: 100 });
    expect(revised.files.map((file) => file.sha256)).toEqual([sha256(second), sha256(first)]);
    const [newest, oldest] = [await fetchFile({ id }), await fetchFile({ id, fileVersion: 1 })];
    expect(newest.headers.get('cache-control')).toBe('private, max-age=3600');
    expect(sha256(Buffer.from(await newest.arrayBuffer()))).toBe(sha256(second));
    expect(sha256(Buffer.from(await oldest.arrayBuffer()))).toBe(sha256(first));
    expect(await stored('documents')).toHaveLength(before.length + 2);
  });

  test('an upload that is interrupted or refused leaves nothing', async () => {
    const before = await stored('documents');
    const sending = beginUpload(40 * 2 ** 20);
    // More than the sockets buffer, so the gateway has begun to store it.
    await new Promise((resolve) => sending.write(randomBytes(20 * 2 ** 20), resolve));
    sending.destroy();
    await expect(
      upload({ fileName: 'cut.png', issuedOn: '2026-02-01', expiresOn: '2026-01-01' }),
    ).rejects.toMatchObject({
      code: 'expires-before-issue',
    });
    await expect(upload({ fileName: 'cut.png' }, '')).rejects.toMatchObject({ status: 422, code: 'empty-file' });

    await eventually(async () => expect(await stored('temporary')).toEqual([]));
    expect(await stored('documents')).toEqual(before);
    expect(await given.admin.call(documents.list, { q: 'cut.png' })).toMatchObject({ total: 0 });
  });
}

describe('in a folder', () => {
  beforeAll(async () => {
    given = await Company.open();
    storeFolder = join(given.product.folder, 'files');
  });
  afterAll(() => given.close());

  keepsFiles();

  test('a file past the limit is refused before it is sent', async () => {
    const sending = beginUpload(MAX_DOCUMENT_BYTES + 1);
    sending.flushHeaders();
    const { statusCode } = await new Promise((resolve) => sending.on('response', resolve));
    sending.destroy();
    expect(statusCode).toBe(413);
  });

  test('a document is renamed, moved, deleted and restored, and its record follows it', async () => {
    const [vendor, order] = [await given.vendor(), await given.draftOrder()];
    const { id } = await upload({
      fileName: 'q.pdf',
      recordId: vendor.id,
      category: 'quotation',
      tags: 'pump, 2026,pump',
    });
    const titles = async (filters) => (await given.admin.call(documents.list, filters)).items.map(({ title }) => title);
    expect(await titles({ recordId: vendor.id, tag: '2026' })).toEqual(['q.pdf']);

    expect(await given.admin.call(documents.update, { id, title: 'Quote', recordId: order.id })).toMatchObject({
      recordLabel: order.number,
      tags: ['pump', '2026'],
    });
    await given.admin.call(documents.delete, { id });
    expect([await titles({ recordId: vendor.id }), await titles({ recordId: order.id })]).toEqual([[], []]);
    expect(await titles({ deleted: true })).toEqual(['Quote']);
    await expect(fetchFile({ id })).rejects.toMatchObject({ code: 'wrong-state' });

    await given.admin.call(documents.restore, { id });
    expect(await (await fetchFile({ id })).text()).toBe('Some text');
    await eventually(async () => {
      const { items } = await given.admin.call(timeline.list, { id: order.id, sort: 'at' });
      expect(items.map(({ action }) => action)).toEqual(['created', 'uploaded', 'moved', 'deleted', 'restored']);
      const downloads = await given.admin.call(audit.list, { recordId: id, action: 'downloaded' });
      expect(downloads.items).toMatchObject([{ actor: { id: given.admin.id } }]);
    });
  });

  test('a document stays editable after its owner has left, and nobody who has left can be given one', async () => {
    const { id: ownerId } = await given.member('buyer');
    const { id } = await upload({ fileName: 'lease.pdf', ownerId });
    await given.admin.call(users.update, { id: ownerId, active: false });

    expect(await given.admin.call(documents.update, { id, ownerId, title: 'Lease' })).toMatchObject({ title: 'Lease' });
    await expect(upload({ fileName: 'deed.pdf', ownerId })).rejects.toMatchObject({ code: 'inactive-user' });
  });

  test.each(['page.html', 'logo.svg', 'data.json'])('%s is only ever an inert download', async (fileName) => {
    const response = await given.admin.fetch(`/documents?fileName=${fileName}`, {
      method: 'POST',
      headers: { 'content-type': fileName.endsWith('json') ? 'application/json' : 'text/html' },
      body: '<script>alert(1)</script>',
    });
    const { headers } = await fetchFile({ id: (await response.json()).id, preview: true });

    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    });
  });

  test('a name with accents, quotes and ../ stays a name', async () => {
    const fileName = '../../Łódź "é".pdf';
    const document = await upload({ fileName });
    const { headers } = await fetchFile({ id: document.id, preview: true });

    expect(document).toMatchObject({ title: fileName, fileName });
    expect(decodeURIComponent(headers.get('content-disposition'))).toMatch(/^inline.*UTF-8''\.\._\.\._Łódź "é"\.pdf/);
    expect((await stored('documents')).filter((name) => !/^[\da-f-]{36}$/.test(name))).toEqual([]);
  });

  test('a listing gives 100 by name, and a repeated upload is kept once', async () => {
    const recordId = (await given.vendor()).id;
    for (let count = 101; count > 0; count--) await upload({ fileName: `${1000 + count}.txt`, recordId });
    const again = () => given.admin.upload(documents.create, { fileName: 'z.txt', recordId }, 'Once', 'key');
    expect(await again()).toEqual(await again());

    const { items, total } = await given.admin.call(documents.list, { recordId });
    expect([total, items.length, items[0].title, items[99].title]).toEqual([102, 100, '1001.txt', '1100.txt']);
  });

  test('a link that was altered, or is five minutes old, gives nothing', async () => {
    const { url, expiresAt } = await given.admin.call(documents.link, { id: (await upload({ fileName: 'a.txt' })).id });
    const status = async (path) => (await fetch(given.product.url + path)).status;
    expect([await status(url), await status(url.replace('token=', 'token=AAAA'))]).toEqual([200, 403]);

    await given.product.setClock(new Date(Date.parse(expiresAt) + 1000).toISOString());
    expect(await status(url)).toBe(403);
  });
});

const rclone = findS3Server();

(rclone ? describe : describe.skip)('in an S3 bucket', () => {
  let folder, server;

  beforeAll(async () => {
    folder = await scratchFolder();
    server = await startPrivateS3(rclone, folder);
    storeFolder = join(folder, 'buckets', 'fairlead');
    given = await Company.open({ env: { S3_URL: server.url } });
  });
  afterAll(async () => {
    await given?.close();
    await server.stop();
    await rm(folder, { recursive: true });
  });

  keepsFiles();

  test('the tidy-up removes a temporary file that a crash left', async () => {
    await mkdir(join(storeFolder, 'temporary'), { recursive: true });
    await writeFile(join(storeFolder, 'temporary', 'left'), 'x');
    await writeFile(join(storeFolder, 'temporary', 'in-use'), 'x');
    const yesterday = new Date(Date.now() - 25 * 3600_000);
    await utimes(join(storeFolder, 'temporary', 'left'), yesterday, yesterday);

    await given.product.setClock(new Date(Date.now() + 25 * 3600_000).toISOString());
    await eventually(async () => expect(await stored('temporary')).toEqual(['in-use']));
    expect(await stored('documents')).toHaveLength(2);
  });
});
