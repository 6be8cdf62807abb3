import { once } from 'node:events';
import {
  audit,
  documents,
  expiries,
  LIVE_PATH,
  notifications,
  purchaseOrders,
  recordSearch,
  timeline,
  warehouses,
} from '@fairlead/contracts';
import { Company, eventually } from '@fairlead/testing';
import { WebSocket } from 'ws';

let given: Company;
let north, south, insider, outsider;

beforeAll(async () => {
  given = await Company.open();
  await given.rule({ levels: [{ role: 'approver' }] });
  [north, south] = [await given.division(), await given.division()];
  insider = await given.member(['approver', 'auditor'], [north.id]);
  outsider = await given.member(['approver', 'auditor'], [south.id]);
});
afterAll(() => given.close());

const attach = (record, title) =>
  given.admin.upload(
    documents.create,
    { fileName: 'a.pdf', title, recordId: record.id, expiresOn: '2090-01-01' },
    '%PDF',
  );

/** How much of a record and its document a member gets, by each way in. */
async function sight(member, record, document) {
  const total = async (operation, input) => (await member.call(operation, input)).total;
  const status = async (operation, { id }) => (await member.send(operation, { id })).status;
  return {
    search: await total(recordSearch.find, { q: document.title }),
    calendar: await total(expiries.list, { q: document.title }),
    listed: await total(documents.list, { recordId: record.id }),
    audited: await total(audit.list, { recordId: document.id }),
    opened: [await status(documents.get, document), await status(documents.link, document)],
  };
}
const ALL = { search: 1, calendar: 1, listed: 1, audited: 1, opened: [200, 200] };
const NOTHING = { search: 0, calendar: 0, listed: 0, audited: 0, opened: [404, 404] };

async function watch({ accessToken }) {
  const socket = new WebSocket(given.product.url.replace('http', 'ws') + LIVE_PATH);
  const tags = [];
  socket.on('message', (message) => tags.push(...(JSON.parse(message).tags ?? [])));
  await once(socket, 'open');
  socket.send(JSON.stringify({ accessToken }));
  await once(socket, 'message');
  return tags;
}

test('another division gets nothing from search, calendar, timeline, files, the inbox or the push', async () => {
  const { id } = await given.draftOrder(await given.place(north.id));
  await eventually(async () => {
    const items = await given.admin.all(audit.list, { area: 'inventory' });
    expect([items.length, (await given.admin.call(audit.list, { recordId: id })).total]).toEqual([3, 1]);
  });
  const [pushedInside, pushedOutside] = [await watch(insider), await watch(outsider)];

  const order = await given.admin.call(purchaseOrders.submit, { id });
  const document = await attach(order, 'Quotation');
  await given.admin.call(timeline.comment, { id, text: 'Hurry' });
  await eventually(async () => {
    expect(await sight(insider, order, document)).toEqual(ALL);
    expect(await insider.call(timeline.list, { id })).toMatchObject({ total: 4 });
    expect(pushedInside).toEqual(expect.arrayContaining(['Audit', 'Document', 'Notification']));
  });

  expect(await sight(outsider, order, document)).toEqual(NOTHING);
  expect(await outsider.call(recordSearch.find, { q: order.number })).toMatchObject({ total: 0 });
  expect(await outsider.call(notifications.list, {})).toMatchObject({ total: 0 });
  expect(await outsider.call(expiries.overview, {})).toMatchObject({ kinds: [], owners: [] });
  await expect(outsider.call(timeline.list, { id })).rejects.toMatchObject({ status: 404 });
  await expect(outsider.call(timeline.comment, { id, text: 'Hello' })).rejects.toMatchObject({ status: 404 });
  expect(pushedOutside).toEqual([]);

  const unpermitted = await given.member('crewing');
  expect(await unpermitted.call(documents.list, {})).toMatchObject({ total: 0 });
  await expect(unpermitted.call(documents.link, { id: document.id })).rejects.toMatchObject({ status: 404 });
  await expect(unpermitted.call(documents.delete, { id: document.id })).rejects.toMatchObject({ status: 404 });
});

test('when a record moves to another division, its history, documents and expiries go with it', async () => {
  const warehouse = await given.warehouse(north.id);
  const document = await attach(warehouse, 'Lease');
  await eventually(async () => expect(await sight(insider, warehouse, document)).toEqual(ALL));

  await given.admin.call(warehouses.update, { id: warehouse.id, divisionId: south.id });
  await eventually(async () => expect(await sight(outsider, warehouse, document)).toEqual(ALL));
  expect(await sight(insider, warehouse, document)).toEqual(NOTHING);
  expect(await insider.call(audit.list, { recordId: warehouse.id })).toMatchObject({ total: 0 });
  expect(await given.admin.call(expiries.list, { divisionId: south.id })).toMatchObject({
    items: [{ title: 'Lease' }],
  });
});

test("a limited user's own document stays in their division", async () => {
  const { id, divisionId } = await insider.upload(documents.create, { fileName: 'notes.txt' }, 'Notes');

  expect(divisionId).toBe(north.id);
  expect(await outsider.call(documents.list, { q: 'notes' })).toMatchObject({ total: 0 });
  await expect(insider.call(documents.update, { id, divisionId: south.id })).rejects.toMatchObject({ status: 403 });
});
