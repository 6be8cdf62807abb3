import { assets, webhooks } from '@fairlead/contracts';
import { eventually, Mailbox } from '@fairlead/testing';
import { admin, deliveriesAre, given, hoursLater, newReceiver, subscribed } from './set-up';

const stateOf = ({ id }, expected) =>
  eventually(async () => expect(await admin.call(webhooks.get, { id })).toMatchObject(expected));

describe('an address that fails', () => {
  afterEach(() => hoursLater(0));

  test('is tried again by itself after five seconds, under the same id', async () => {
    const hook = await subscribed(['vendor.created']);
    hook.receiver.answer = (response) => response.writeHead(hook.receiver.received.length === 1 ? 500 : 200).end();
    await given.vendor();
    const [{ id, attempts }] = await deliveriesAre(hook, [
      { status: 'delivered', attempts: [{ httpStatus: 500 }, { httpStatus: 200 }] },
    ]);

    expect(Date.parse(attempts[1].at) - Date.parse(attempts[0].at)).toBeGreaterThanOrEqual(5000);
    expect(hook.receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual([id, id]);
    await stateOf(hook, { status: 'active', failingSince: null });
  });

  test('for three days is paused, its owner is told, and nothing is lost', async () => {
    const hook = await subscribed(['vendor.created'], { name: 'Old ledger' });
    hook.receiver.answer = 500;
    await given.vendor();
    await deliveriesAre(hook, [{ attempts: [{}] }]);
    await hoursLater(71);
    await eventually(() => expect(hook.receiver.received.length).toBeGreaterThan(1));
    await stateOf(hook, { status: 'failing' });

    await hoursLater(72.1);
    await stateOf(hook, { status: 'paused', pausedBecause: 'failing' });
    const mail = await Mailbox.of(given.product).awaited(admin.email, /The webhook Old ledger was paused/);
    expect(mail.link).toContain(hook.id);

    await given.vendor();
    await deliveriesAre(hook, [{ status: 'waiting' }, { status: 'waiting', attempts: [] }]);
    const mended = await newReceiver();
    await admin.call(webhooks.update, { id: hook.id, url: mended.url });
    await admin.call(webhooks.resume, { id: hook.id });
    await deliveriesAre(hook, [{ status: 'delivered' }, { status: 'delivered' }]);
    expect(mended.received).toHaveLength(2);

    await hoursLater(34 * 24);
    await deliveriesAre(hook, []);
  });

  test('for one delivery alone goes on taking the others, and that one can be replayed', async () => {
    const hook = await subscribed(['vendor.created']);
    hook.receiver.answer = (response, { event }) =>
      response.writeHead(event.data.id === hook.receiver.received[0].event.data.id ? 422 : 200).end();
    await given.vendor();
    await given.vendor();
    await deliveriesAre(hook, [{ status: 'waiting' }, { status: 'delivered' }]);
    await hoursLater(70);
    await given.vendor();
    await deliveriesAre(hook, [{ status: 'waiting' }, {}, { status: 'delivered' }]);
    await hoursLater(72.1);
    await deliveriesAre(hook, [{ status: 'failed', nextAttemptAt: null }, {}, {}]);

    hook.receiver.answer = 200;
    expect(await admin.call(webhooks.replayFailed, { id: hook.id })).toEqual({ replayed: 1 });
    await deliveriesAre(hook, [{ status: 'delivered' }, { attempts: [{}] }, { attempts: [{}] }]);
  });

  test('with 410 is paused at once', async () => {
    const hook = await subscribed(['vendor.created']);
    hook.receiver.answer = 410;
    await given.vendor();
    await stateOf(hook, { pausedBecause: 'gone' });
    await deliveriesAre(hook, [{ status: 'waiting', attempts: [{ httpStatus: 410 }] }]);
  });

  test('by never answering holds up no other webhook and no job, though there are more of them than workers', async () => {
    const silent = await newReceiver();
    silent.answer = () => undefined;
    const hooks = [];
    while (hooks.length < 16)
      hooks.push(await admin.call(webhooks.create, { url: silent.url, events: ['vendor.created'] }));
    const sound = await subscribed(['vendor.created']);
    await given.vendor();
    await silent.awaited(16);
    await given.vendor();

    await sound.receiver.awaited(2);
    await deliveriesAre(hooks[0], [{ attempts: [] }, { attempts: [] }]);
    await deliveriesAre(hooks[0], [{ status: 'waiting', attempts: [{ fault: 'timed-out' }] }, {}]);
  });
});

test("while a service is away its events wait, without counting against the address, and others' are sent", async () => {
  const hook = await subscribed(['vendor.created', 'asset.created']);
  await admin.call(webhooks.pause, { id: hook.id });
  const vendor = await given.vendor();
  await deliveriesAre(hook, [{ status: 'waiting' }]);
  const purchasing = given.product.processOf('purchasing');
  purchasing.signal('SIGSTOP');
  try {
    await admin.call(webhooks.resume, { id: hook.id });
    await admin.call(assets.create, { code: 'MEANWHILE', name: 'Winch' });
    await deliveriesAre(hook, [{ status: 'waiting', attempts: [] }, { status: 'delivered' }]);
  } finally {
    purchasing.signal('SIGCONT');
  }
  expect((await hook.receiver.awaited(2)).event.data).toEqual(vendor);
});
