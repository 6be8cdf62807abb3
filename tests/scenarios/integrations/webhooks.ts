import { audit, exchangeRates, vendors, webhookDeliveries, webhookEvents, webhooks } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { Webhook } from 'standardwebhooks';
import { admin, deliveriesAre, given, hoursLater, newRate, newReceiver, subscribed } from './set-up';

const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

describe('a webhook', () => {
  test('gets the events that it asked for, and the official library verifies them', async () => {
    await given.vendor();
    const hook = await subscribed(['vendor.created']);
    const vendor = await admin.call(vendors.create, { code: 'ØST', name: 'Østersø "Marine" 株式会社' });
    const received = await hook.receiver.awaited();

    expect(verify(hook.secret, received)).toEqual({
      type: 'vendor.created',
      timestamp: vendor.updatedAt,
      actor: { id: admin.id, name: expect.any(String) },
      record: {
        type: 'vendor',
        id: vendor.id,
        version: 1,
        label: `ØST ${vendor.name}`,
        url: expect.stringContaining(vendor.id),
      },
      data: vendor,
    });
    expect(received.headers['content-type']).toBe('application/json');
    expect(() => verify(hook.secret, { ...received, body: received.body.replace('ØST', 'WEST') })).toThrow('signature');

    await admin.call(vendors.deactivate, { id: vendor.id });
    const next = await given.vendor();
    await deliveriesAre(hook, [
      { id: received.headers['webhook-id'], status: 'delivered', attempts: [{ httpStatus: 204, fault: null }] },
      { recordId: next.id, status: 'delivered' },
    ]);
  });

  test('with a wildcard gets each event of a kind once, in order, and of a removed record only its id', async () => {
    const { receiver } = await subscribed(['vendor.*', 'vendor.created', 'exchange-rate.removed']);
    const { id } = await given.vendor();
    await admin.call(vendors.update, { id, name: 'Renamed' });
    await admin.call(vendors.deactivate, { id });
    await receiver.awaited(3);
    const rate = await newRate();
    await admin.call(exchangeRates.remove, { id: rate.id });

    expect((await receiver.awaited(4)).event.data).toEqual({ id: rate.id });
    expect(receiver.received.map(({ event }) => event.type)).toEqual([
      'vendor.created',
      'vendor.changed',
      'vendor.deactivated',
      'exchange-rate.removed',
    ]);
  });

  test('shows its secret once, and keeps it out of the database and the trail', async () => {
    const { id, secret } = await subscribed(['vendor.created']);
    const entries = await eventually(async () => {
      const found = await admin.all(audit.list, { recordId: id });
      expect(found).toHaveLength(1);
      return found;
    });
    const stored = await given.product.sql('SELECT * FROM records.webhooks');
    const elsewhere = [
      entries,
      stored,
      await admin.call(webhooks.get, { id }),
      await given.product.eventsOf('records'),
    ];

    expect(Buffer.from(secret.replace(/^whsec_/, ''), 'base64')).toHaveLength(32);
    expect(JSON.stringify(elsewhere) + given.product.log).not.toContain(secret.slice('whsec_'.length));
  });

  test('is signed with its old secrets too, until their time is up or one has leaked', async () => {
    const { id, secret, receiver } = await subscribed(['vendor.created']);
    const rotate = async (input = {}) => (await admin.call(webhooks.rotateSecret, { id, ...input })).secret;
    async function tested() {
      const count = receiver.received.length;
      await admin.call(webhooks.test, { id });
      return receiver.awaited(count + 1);
    }
    const secrets = [secret, await rotate(), await rotate()];
    const overlapping = await tested();
    for (const each of secrets) expect(verify(each, overlapping)).toMatchObject({ type: 'webhook.tested' });

    await hoursLater(24.1);
    const later = await tested().finally(() => hoursLater(0));
    const { 'webhook-id': messageId, 'webhook-timestamp': seconds, 'webhook-signature': signature } = later.headers;
    expect(signature).toBe(new Webhook(secrets[2]).sign(messageId, new Date(seconds * 1000), later.body));

    const last = await rotate({ overlapHours: 0 });
    const alone = await tested();
    expect(verify(last, alone)).toMatchObject({ type: 'webhook.tested' });
    for (const each of secrets) expect(() => verify(each, alone)).toThrow('signature');
  });

  test('keeps its events while it is paused, and one can be replayed under its id', async () => {
    const hook = await subscribed(['vendor.created']);
    await admin.call(webhooks.pause, { id: hook.id });
    await given.vendor();
    const [{ id }] = await deliveriesAre(hook, [{ status: 'waiting', attempts: [], nextAttemptAt: null }]);
    await expect(admin.call(webhookDeliveries.replay, { id })).rejects.toMatchObject({ code: 'wrong-state' });
    expect(hook.receiver.connections).toBe(0);

    await admin.call(webhooks.resume, { id: hook.id });
    await deliveriesAre(hook, [{ status: 'delivered' }]);
    await admin.call(webhookDeliveries.replay, { id });
    await deliveriesAre(hook, [{ status: 'delivered', attempts: [{}, {}] }]);
    expect(hook.receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual([id, id]);
  });

  test('is refused for an unknown event or role, and for a host that is neither public nor listed', async () => {
    const { url } = await newReceiver();
    const refusal = (input) =>
      admin.call(webhooks.create, { url, events: ['vendor.created'], ...input }).catch((problem) => problem);

    expect(await refusal({ events: ['vendor.sunk'] })).toMatchObject({ status: 400, errors: [{ path: 'events.0' }] });
    expect(await refusal({ role: 'pirate' })).toMatchObject({ code: 'unknown-role' });
    expect(await refusal({ url: url.replace('http', 'ftp') })).toMatchObject({
      status: 400,
      errors: [{ path: 'url' }],
    });
    const unlisted = url.replace('127.0.0.1', 'localhost');
    expect(await refusal({ url: unlisted })).toMatchObject({ code: 'address-not-public', errors: [{ path: 'url' }] });
    const { id } = await subscribed(['vendor.created']);
    await expect(admin.call(webhooks.update, { id, url: unlisted })).rejects.toMatchObject({
      code: 'address-not-public',
    });
    expect(await admin.all(webhookEvents.list, { q: 'vendor.deact' })).toEqual([
      { id: 'vendor.deactivated', label: 'Vendor: deactivated' },
    ]);
  });

  test('is checked again on each connection, once its name is resolved', async () => {
    const hook = await subscribed(['vendor.created']);
    // As if the name had led to a public address when it was entered.
    await given.product.sql(`UPDATE records.webhooks SET url = replace(url, '127.0.0.1', 'localhost')`);
    await given.vendor();
    await deliveriesAre(hook, [{ status: 'waiting', attempts: [{ httpStatus: null, fault: 'not-public' }] }]);
    expect(hook.receiver.connections).toBe(0);
  });

  test('follows no redirect', async () => {
    const [hook, other] = [await subscribed(['vendor.created']), await newReceiver()];
    hook.receiver.answer = (response) => response.writeHead(307, { location: other.url }).end();
    await given.vendor();
    await deliveriesAre(hook, [{ status: 'waiting', attempts: [{ httpStatus: 307 }] }]);
    expect(other.connections).toBe(0);
  });
});
