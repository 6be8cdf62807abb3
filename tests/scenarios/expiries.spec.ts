import { apiKeys, calendarFeed, documents, expiries, notifications, purchaseOrders, users } from '@fairlead/contracts';
import { Company, eventually, Mailbox, Member } from '@fairlead/testing';
import { randomUUID } from 'node:crypto';

let given: Company;
let owner: Member;
let today = 0;

const START = Date.parse(`${new Date().getUTCFullYear() + 1}-03-01T12:00:00Z`);
const instantOf = (day) => new Date(START + day * 86_400_000).toISOString();
const inDays = (days) => instantOf(today + days).slice(0, 10);

/** Moves the clock on, and waits until that day's reminders have been delivered. */
async function daysPass(days) {
  today += days;
  await given.product.setClock(instantOf(today));
  given.admin = await Member.signIn(given.product.url, given.admin.email);
  owner &&= await Member.signIn(given.product.url, owner.email);
  await eventually(async () => {
    expect((await given.admin.call(expiries.overview, {})).remindersRanAt).toContain(inDays(0));
    expect(await given.product.sql('TABLE records.waiting_notices')).toEqual([]);
  });
}

async function certificate(title, days) {
  const fields = { fileName: 'scan.pdf', title, category: 'certificate', expiresOn: inDays(days) };
  const document = await owner.upload(documents.create, fields, '%PDF');
  await eventually(async () => expect(await owner.call(expiries.list, { q: title })).toMatchObject({ total: 1 }));
  return document;
}

const inbox = async (member, q) =>
  (await member.all(notifications.list, { q, sort: 'createdAt' })).map(({ title }) => title);

const unread = async (member) => (await member.call(notifications.list, { read: false })).total;

beforeAll(async () => {
  given = await Company.open({ apart: ['records', 'records'] });
  await daysPass(0);
});
beforeEach(async () => (owner = await given.member('crewing')));
afterAll(() => given.close());

test('an expiry 32 days off gives exactly one reminder when the clock moves 2 days, with two replicas', async () => {
  const { id } = await certificate('Load line', 32);
  const leaver = await given.member('crewing');
  await owner.upload(documents.create, { fileName: 'Ownerless', expiresOn: inDays(9), ownerId: leaver.id }, 'Text');
  await given.admin.call(users.update, { id: leaver.id, active: false });

  await daysPass(2);
  expect(await inbox(given.admin)).toEqual(['Ownerless expires in 7 days']);
  expect(await owner.all(notifications.list, {})).toMatchObject([
    { kind: 'expiry', title: 'Load line expires in 30 days', read: false, page: `/dashboard/documents/${id}?renew` },
  ]);

  await daysPass(1);
  expect(await inbox(owner)).toHaveLength(1);
  const mailbox = Mailbox.of(given.product);
  expect((await mailbox.awaited(owner.email, /Load line/)).link).toContain(`/dashboard/documents/${id}`);
  expect(await mailbox.sentTo(owner.email)).toHaveLength(1);
});

test('past thresholds send nothing, missed ones send the most urgent, and a renewal stops them', async () => {
  await certificate('Lapsed', -1);
  await certificate('Radio', 6);
  await certificate('Tonnage', 100);
  const { id } = await certificate('Raft', 8);
  await owner.upload(documents.addVersion, { id, fileName: 'new.pdf', expiresOn: inDays(400) }, '%PDF');

  await daysPass(6);
  expect(await inbox(owner)).toEqual(['Radio expires today']);
  const daysLeft = async (overdue) =>
    (await owner.all(expiries.list, { ownerId: owner.id, overdue })).map((each) => [each.title, each.daysLeft]);
  expect(await daysLeft(true)).toEqual([['Lapsed', -7]]);
  expect(await daysLeft(false)).toEqual([
    ['Radio', 0],
    ['Tonnage', 94],
    ['Raft', 394],
  ]);

  await daysPass(70);
  expect(await inbox(owner)).toEqual(['Radio expires today', 'Tonnage expires in 24 days']);
});

test('the thresholds can be set, and a daily digest gathers what came in one mail', async () => {
  await given.admin.call(expiries.setReminders, { days: [14] });
  await owner.call(notifications.choose, { kind: 'expiry', mail: 'daily' });
  for (const [title, days] of [
    ['Crane', 15],
    ['Davit', 15],
    ['Winch', 31],
  ])
    await certificate(title, days);

  await daysPass(1);
  expect((await inbox(owner)).sort()).toEqual(['Crane expires in 14 days', 'Davit expires in 14 days']);
  await daysPass(1);
  const mailbox = Mailbox.of(given.product);
  const { text } = await mailbox.awaited(owner.email, /digest: 2/);
  expect([text.includes('Crane'), text.includes('Davit')]).toEqual([true, true]);
  expect(await mailbox.sentTo(owner.email)).toHaveLength(1);
});

test("any service's event can put a window on the calendar and in the feed, until the feed is revoked", async () => {
  const vendor = await given.vendor();
  const window = { key: 'audit', kind: 'survey', title: 'Yard, audit', opensOn: inDays(10), expiresOn: inDays(20) };
  const created = (await given.product.eventsOf('purchasing')).find(({ record }) => record.id === vendor.id);
  const event = { ...created, id: randomUUID(), record: { ...created.record, version: 2, expiries: [window] } };
  await given.product.sql(`INSERT INTO purchasing.outbox (record_type, size, event) VALUES ('vendor', 1000, $1)`, [
    event,
  ]);
  await given.product.wake();
  const between = async (from, to) =>
    (await given.admin.call(expiries.list, { kind: 'survey', from: inDays(from), to: inDays(to) })).total;
  await eventually(async () => expect(await between(12, 13)).toBe(1));
  expect([await between(0, 9), await between(21, 30)]).toEqual([0, 0]);

  const feedOf = async (member) => new URL((await member.call(calendarFeed.create, {})).url).search;
  const read = (search) => fetch(`${given.product.url}/api/v1/calendar-feed.ics${search}`);
  const feed = await feedOf(given.admin);
  const text = await (await read(feed)).text();
  const compact = (days) => inDays(days).replaceAll('-', '');
  expect(text).toContain(`DTSTART;VALUE=DATE:${compact(10)}\r\nDTEND;VALUE=DATE:${compact(21)}`);
  expect(text).toContain('SUMMARY:Yard\\, audit');
  expect(await (await read(await feedOf(owner))).text()).not.toContain('Yard');

  await given.product.sql(
    `INSERT INTO records.expiries (record_id, key, kind, title, expires_on, entered_at, reminded_on)
     SELECT record_id, 'copy ' || n, kind, title, expires_on, entered_at, expires_on
     FROM records.expiries, generate_series(1, 5002) AS n WHERE record_id = $1`,
    [vendor.id],
  );
  const leftOut = text.match(/BEGIN:VEVENT/g).length + 2;
  expect(await (await read(feed)).text()).toContain(`SUMMARY:${leftOut} more expiries are not in this calendar`);
  await given.product.sql(`DELETE FROM records.expiries WHERE key LIKE 'copy %'`);

  await given.admin.call(calendarFeed.revoke, {});
  expect((await read(feed)).status).toBe(403);
});

test('an API key is on the calendar until it is revoked', async () => {
  const { id } = await given.admin.call(apiKeys.create, { name: 'ERP', role: 'buyer', expiresOn: inDays(200) });
  const listed = () => given.admin.all(expiries.list, { kind: 'api-key' });
  await eventually(async () => expect(await listed()).toMatchObject([{ recordId: id, daysLeft: 200 }]));

  await given.admin.call(apiKeys.revoke, { id });
  await eventually(async () => expect(await listed()).toEqual([]));
});

test('each level of an order is told in turn, then its buyer, and each keeps their own read state', async () => {
  const [buyer, first, second] = [
    await given.member('buyer'),
    await given.member('approver'),
    await given.member('accountant'),
  ];
  await given.rule({ levels: [{ role: 'approver' }, { userIds: [second.id] }] });
  await second.call(notifications.choose, { kind: 'approval-waiting', mail: 'never' });
  const { id, number } = await given.submittedOrder({ by: buyer });
  const waiting = [`${number} is waiting for your approval`];

  await eventually(async () => expect(await inbox(first)).toEqual(waiting));
  expect(await inbox(second)).toEqual([]);
  await first.call(purchaseOrders.approve, { id });
  await second.call(purchaseOrders.reject, { id, reason: 'Too dear' });
  await eventually(async () =>
    expect(await inbox(buyer)).toEqual([`${number} was rejected by ${second.session.user.name}`]),
  );
  expect([await inbox(first), await inbox(second)]).toEqual([waiting, waiting]);

  const mailbox = Mailbox.of(given.product);
  expect((await mailbox.awaited(buyer.email, /rejected/)).text).toContain('Too dear');
  expect(await mailbox.sentTo(second.email)).toEqual([]);

  const [own] = await first.all(notifications.list, {});
  await expect(second.call(notifications.unread, own)).rejects.toMatchObject({ status: 404 });
  await first.call(notifications.unread, own);
  expect([await unread(first), await unread(second)]).toEqual([1, 0]);
  await first.call(notifications.read, own);
  expect(await unread(first)).toBe(0);
});

test('a call for approval is read once someone else has decided its level, or it is withdrawn', async () => {
  const signers = [await given.member('approver'), await given.member('approver'), await given.member('approver')];
  const [quick, slow, last] = signers;
  const { id: divisionId } = await given.division();
  await given.rule({ divisionId, levels: [{ userIds: [quick.id, slow.id] }, { userIds: [last.id] }] });
  const unreadBecomes = (counts) =>
    eventually(async () => expect(await Promise.all(signers.map(unread))).toEqual(counts));

  const { id } = await given.submittedOrder(await given.place(divisionId));
  await unreadBecomes([1, 1, 0]);
  await quick.call(purchaseOrders.approve, { id });
  await unreadBecomes([0, 0, 1]);
  await given.admin.call(purchaseOrders.withdraw, { id });
  await unreadBecomes([0, 0, 0]);
});
