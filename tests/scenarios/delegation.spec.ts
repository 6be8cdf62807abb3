import {
  approvalRules,
  audit,
  delegations,
  notifications,
  purchaseOrders,
  scrapApprovalRules,
  scrapRequests,
  users,
} from '@fairlead/contracts';
import { Company, eventually, Member } from '@fairlead/testing';

let given: Company;

beforeAll(async () => (given = await Company.open()));
afterAll(() => given.close());

const inDays = (days) => new Date(Date.now() + days * 24 * 3600_000).toISOString();
const day = (days) => inDays(days).slice(0, 10);
const approve = (member, { id }) => member.call(purchaseOrders.approve, { id });
const queueOf = async (member) =>
  (await member.call(purchaseOrders.list, { waitingOnMe: true })).items.map(({ id }) => id);
const noticesOf = async (member) => (await member.call(notifications.list, {})).items.map(({ title }) => title);
const nameOf = ({ session }) => session.user.name;

/** A division of its own, whose orders are signed by these people in turn. */
async function signedBy(...signers) {
  const division = await given.division();
  await given.rule({ divisionId: division.id, levels: signers.map(({ id }) => ({ userIds: [id] })) });
  const warehouse = await given.warehouse(division.id);
  return { division, warehouse, order: (by = given.admin) => given.submittedOrder({ warehouse, by }) };
}

test('a stand-in signs as one user acting for another, for orders and scrap alike, until it is revoked', async () => {
  const [away, standIn] = [await given.member('approver'), await given.member('approver')];
  const { division, warehouse, order } = await signedBy(away);
  const delegation = await away.call(delegations.create, { delegateId: standIn.id, endsOn: day(3) });
  const first = await order();

  await eventually(async () => expect(await queueOf(standIn)).toEqual([first.id]));
  await eventually(async () =>
    expect(await noticesOf(standIn)).toContain(`${first.number} is waiting for your approval`),
  );
  expect(await approve(standIn, first)).toMatchObject({
    status: 'approved',
    approvals: [{ decision: { by: { id: standIn.id }, for: { id: away.id } } }],
  });
  await eventually(async () => {
    const [entry] = (await given.admin.call(audit.list, { recordId: first.id })).items;
    expect(JSON.stringify(entry.changes)).toContain(`approved by ${nameOf(standIn)} for ${nameOf(away)}`);
  });

  const item = await given.item();
  await given.admin.opens({ item, warehouse }, '1', '5');
  await given.admin.call(scrapApprovalRules.create, {
    divisionId: division.id,
    from: '0',
    levels: [{ userIds: [away.id] }],
  });
  const lines = [{ itemId: item.id, quantity: '1' }];
  const scrap = await given.admin.call(scrapRequests.create, { warehouseId: warehouse.id, reason: 'Rust', lines });
  expect(await standIn.call(scrapRequests.approve, { id: scrap.id })).toMatchObject({ status: 'approved' });

  const second = await order();
  await expect(standIn.call(delegations.revoke, { id: delegation.id })).rejects.toMatchObject({ status: 403 });
  await away.call(delegations.revoke, { id: delegation.id });
  await eventually(async () => expect(await queueOf(standIn)).toEqual([]));
  await expect(approve(standIn, second)).rejects.toMatchObject({ code: 'not-your-step' });
});

test('a delegation never reaches the requester, nor gives anyone two signatures', async () => {
  const [away, alsoAway] = [await given.member('approver'), await given.member('approver')];
  const standIn = await given.member(['buyer', 'approver']);
  const { order } = await signedBy(away, alsoAway);
  for (const approver of [away, alsoAway])
    await approver.call(delegations.create, { delegateId: standIn.id, endsOn: day(3) });
  const [own, other] = [await order(standIn), await order()];

  await eventually(async () => expect(await queueOf(standIn)).toEqual([other.id]));
  await expect(approve(standIn, own)).rejects.toMatchObject({ status: 403, code: 'own-order' });
  await approve(standIn, other);
  await expect(approve(standIn, other)).rejects.toMatchObject({ code: 'already-signed' });
  await expect(approve(away, other)).rejects.toMatchObject({ code: 'already-signed' });
  expect(await approve(alsoAway, other)).toMatchObject({ status: 'approved' });
});

test('a delegation names another approver, on days that no other covers', async () => {
  const [away, standIn, buyer] = [
    await given.member('approver'),
    await given.member('approver'),
    await given.member('buyer'),
  ];
  const delegate = (more, by = away) =>
    by.call(delegations.create, { delegateId: standIn.id, endsOn: day(5), ...more });
  await delegate({ startsOn: day(2) });

  await expect(delegate({})).rejects.toMatchObject({ status: 409, code: 'overlapping-delegation' });
  await expect(delegate({ delegateId: away.id })).rejects.toMatchObject({ code: 'own-delegate' });
  await expect(delegate({ delegateId: buyer.id })).rejects.toMatchObject({ code: 'not-an-approver' });
  await expect(delegate({ endsOn: day(-1) })).rejects.toMatchObject({ code: 'empty-period' });
  await expect(delegate({ approverId: away.id }, standIn)).rejects.toMatchObject({ status: 403 });
});

test("a leaver's rules and pending orders go to a successor, except where the successor can't sign", async () => {
  const [leaver, successor] = [await given.member('approver'), await given.member(['approver', 'buyer'])];
  const { division, order } = await signedBy(leaver);
  const [movable, successorsOwn] = [await order(), await order(successor)];
  await given.admin.call(users.update, { id: leaver.id, active: false });

  expect(await given.admin.call(approvalRules.reassign, { fromUserId: leaver.id, toUserId: successor.id })).toEqual({
    rules: 1,
    moved: 1,
    left: [successorsOwn.number],
  });
  expect(await queueOf(successor)).toEqual([movable.id]);
  expect(await approve(successor, movable)).toMatchObject({ status: 'approved' });
  expect(await given.admin.call(approvalRules.trial, { divisionId: division.id, amount: '5' })).toMatchObject({
    levels: [{ people: [{ id: successor.id }] }],
    unsignableLevel: null,
  });
});

test('several orders are approved at once, and one refusal stops no other', async () => {
  const approver = await given.member('approver');
  const { order } = await signedBy(approver);
  const [first, stale, last] = [await order(), await order(), await order()];

  const documents = [first, { ...stale, version: 1 }, last].map(({ id, version }) => ({ id, version }));
  expect(await approver.call(purchaseOrders.approveMany, { documents })).toMatchObject({
    signed: [first.id, last.id],
    refused: [{ id: stale.id, code: 'stale-version' }],
  });
  expect(await queueOf(approver)).toEqual([stale.id]);
});

test('the matrix shows its gaps, and a level that nobody could sign', async () => {
  const [{ id: divisionId }, only] = [await given.division(), await given.member('approver')];
  await given.rule({ divisionId, from: '100', to: '500', levels: [{ userIds: [only.id] }, { userIds: [only.id] }] });

  const { gaps } = await only.call(approvalRules.gaps, {});
  expect(gaps.filter((gap) => gap.divisionId === divisionId)).toEqual([
    { divisionId, from: '0', to: '100.00' },
    { divisionId, from: '500.00', to: null },
  ]);
  expect(await only.call(approvalRules.trial, { divisionId, amount: '500' })).toMatchObject({ rule: null });
  expect(await only.call(approvalRules.trial, { divisionId, amount: '499.99' })).toMatchObject({ unsignableLevel: 2 });
});

describe('as days pass', () => {
  afterAll(() => given.product.setClock());

  test('a signer is reminded after two, and a delegation holds on its own days alone', async () => {
    const [away, standIn] = [await given.member('approver'), await given.member('approver')];
    await away.call(delegations.create, { delegateId: standIn.id, startsOn: day(2), endsOn: day(4) });
    const order = await (await signedBy(away)).order();
    expect(await queueOf(standIn)).toEqual([]);

    await given.product.setClock(inDays(3));
    const onDuty = await Member.signIn(given.product.url, standIn.email);
    expect(await queueOf(onDuty)).toEqual([order.id]);
    await eventually(async () =>
      expect(await noticesOf(onDuty)).toContain(`${order.number} is still waiting for your approval`),
    );

    await given.product.setClock(inDays(6));
    expect(await queueOf(await Member.signIn(given.product.url, standIn.email))).toEqual([]);
  });
});
