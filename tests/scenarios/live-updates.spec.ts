import { once } from 'node:events';
import { LIVE_PATH, users } from '@fairlead/contracts';
import { Company, eventually } from '@fairlead/testing';
import { WebSocket } from 'ws';

let given: Company;

beforeAll(async () => {
  given = await Company.open({ apart: ['gateway', 'gateway'] });
  await given.rule();
});
afterAll(() => given.close());

/** Watches through the second gateway, while the changes go through the first. */
async function watch({ accessToken }) {
  const socket = new WebSocket(given.product.processOf('gateway', 1).url.replace('http', 'ws') + LIVE_PATH);
  const pushes = [];
  socket.on('message', (message) => pushes.push(JSON.parse(message)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ accessToken }));
  await Promise.race([once(socket, 'message'), once(socket, 'close')]);
  return { socket, pushes, tags: () => pushes.flatMap(({ tags = [] }) => tags) };
}

test('a push reaches those who may open the record, and nobody else', async () => {
  const [division, elsewhere] = [await given.division(), await given.division()];
  const order = await given.submittedOrder(await given.place(division.id));
  const colleague = await watch(await given.member('buyer', [division.id]));
  const outsider = await watch(await given.member('buyer', [elsewhere.id]));
  const unpermitted = await watch(await given.member('crewing'));

  await given.admin.receives(order, '1');
  // The order's tag comes from purchasing's listener, after inventory's own commit.
  await eventually(() => expect(colleague.tags()).toEqual(expect.arrayContaining(['Stock', 'PurchaseOrder'])));

  await given.item();
  await eventually(() =>
    expect([outsider, unpermitted].map(({ tags }) => tags().includes('Item'))).toEqual([true, true]),
  );
  expect(outsider.tags()).not.toContain('Stock');
  expect([...outsider.tags(), ...unpermitted.tags()]).not.toContain('PurchaseOrder');
});

test('a socket with a bad token is closed without a push', async () => {
  const { socket, pushes } = await watch({ accessToken: 'made-up' });
  expect([socket.readyState, pushes]).toEqual([WebSocket.CLOSED, []]);
});

test('a change of role resets the browser, and deactivation closes its socket', async () => {
  const member = await given.member('buyer');
  const { socket, pushes } = await watch(member);

  await given.admin.call(users.update, { id: member.id, roles: ['auditor'] });
  await eventually(() => expect(pushes).toContainEqual({ type: 'reset' }));

  await given.admin.call(users.update, { id: member.id, active: false });
  await eventually(() => expect(socket.readyState).toBe(WebSocket.CLOSED));
});

test('browsers are reset once NATS is back, since pushes may have been missed', async () => {
  const { pushes } = await watch(given.admin);
  await given.product.servers.nats.kill();

  await eventually(() => expect(pushes).toContainEqual({ type: 'reset' }));
  await Promise.all([given.product.processOf('gateway').ready(), given.product.processOf('identity').ready()]);
});
