import {
  apiKeys,
  assets,
  divisions,
  notifications,
  roles,
  users,
  webhookDeliveries,
  webhooks,
} from '@fairlead/contracts';
import { Client, eventually } from '@fairlead/testing';
import { admin, deliveriesAre, given, newReceiver, subscribed } from './set-up';

let made = 0;
const roleWith = (...permissions) => admin.call(roles.create, { name: `Integration ${++made}`, permissions });
const newAsset = (more = {}) =>
  admin.call(assets.create, { code: `A${++made}`, name: 'Crane', purchaseCost: '98765', ...more });
const integrator = async (...permissions) =>
  given.member((await roleWith('webhook.read', 'webhook.write', 'user.read', ...permissions)).key);
const pausedBecause = ({ id }, cause) =>
  eventually(async () => expect(await admin.call(webhooks.get, { id })).toMatchObject({ pausedBecause: cause }));

describe('what a webhook carries', () => {
  test('is what its role may read, field by field, as the role is when it is sent', async () => {
    const role = await roleWith('asset.read');
    const [narrow, wide] = [
      await subscribed(['asset.created'], { role: role.key }),
      await subscribed(['asset.created']),
    ];
    await newAsset();
    expect((await wide.receiver.awaited()).event.data).toMatchObject({ purchaseCost: '98765.00' });
    expect((await narrow.receiver.awaited()).event.data).toMatchObject({ name: 'Crane', purchaseCost: null });
    expect(narrow.receiver.received[0].body).not.toMatch(/"98765/);

    await admin.call(roles.update, { id: role.id, permissions: ['vendor.read'] });
    await newAsset();
    await deliveriesAre(narrow, [{ status: 'delivered' }, { status: 'withheld', attempts: [] }]);
    expect(narrow.receiver.received).toHaveLength(1);
    await expect(subscribed(['asset.created'], { role: role.key })).rejects.toMatchObject({
      code: 'event-not-readable',
    });

    await admin.call(roles.remove, { id: role.id });
    await newAsset();
    await pausedBecause(narrow, 'role-removed');
    await expect(admin.call(webhooks.resume, { id: narrow.id })).rejects.toMatchObject({ code: 'unknown-role' });
  });

  test('is no more than its owner may read, whatever its role', async () => {
    const by = await integrator('asset.read');
    await expect(subscribed(['vendor.created'], { by, role: 'admin' })).rejects.toMatchObject({
      code: 'event-not-readable',
    });
    const hook = await subscribed(['asset.created'], { by, role: 'admin' });
    const own = await admin.call(divisions.create, { code: 'OWN', name: 'Own' });
    const other = await admin.call(divisions.create, { code: 'OTHER', name: 'Other' });
    await admin.call(users.update, { id: by.id, divisionIds: [own.id] });

    await newAsset({ divisionId: other.id });
    const { id } = await newAsset({ divisionId: own.id });
    await deliveriesAre(hook, [{ status: 'withheld' }, { status: 'delivered' }]);
    expect(hook.receiver.received).toMatchObject([{ event: { data: { id, purchaseCost: null } } }]);
    await eventually(() => expect(by.call(webhooks.pause, { id: hook.id })).rejects.toMatchObject({ status: 403 }));
  });

  test("can't be borrowed by a colleague who points it at their own address", async () => {
    const [ofVendors, ofAssets] = [await subscribed(['vendor.created']), await subscribed(['asset.created'])];
    const [colleague, theirs] = [await integrator('asset.read'), await newReceiver()];
    await expect(colleague.call(webhooks.update, { id: ofVendors.id, url: theirs.url })).rejects.toMatchObject({
      code: 'event-not-readable',
    });
    expect(await colleague.call(webhooks.update, { id: ofAssets.id, name: 'Cranes' })).toMatchObject({
      owner: { id: admin.id },
    });
    expect(await colleague.call(webhooks.update, { id: ofAssets.id, url: theirs.url })).toMatchObject({
      owner: { id: colleague.id },
    });

    await Promise.all([newAsset(), given.vendor()]);
    expect((await theirs.awaited()).event.data).toMatchObject({ purchaseCost: null });
    await deliveriesAre(ofVendors, [{ status: 'delivered' }]);
    expect(await colleague.all(webhookDeliveries.list, { id: ofVendors.id })).toEqual([]);
  });

  test('ends with the account or the key that set it up, until someone takes it over', async () => {
    const leaver = await given.member('admin');
    const key = await admin.call(apiKeys.create, { name: 'Flow', role: 'admin', expiresOn: '2999-01-01' });
    const hooks = [
      await subscribed(['vendor.created'], { by: leaver }),
      await subscribed(['vendor.created'], { by: new Client(given.product.url, key.key) }),
    ];
    expect(hooks.map(({ owner }) => owner.id)).toEqual([leaver.id, admin.id]);
    await admin.call(users.deactivate, { id: leaver.id });
    await admin.call(apiKeys.revoke, { id: key.id });
    await given.vendor();

    for (const hook of hooks) {
      await pausedBecause(hook, 'owner-left');
      expect(hook.receiver.connections).toBe(0);
      await eventually(async () =>
        expect(await admin.all(notifications.list, { q: hook.name })).toMatchObject([{ kind: 'webhook-paused' }]),
      );
      expect(await admin.call(webhooks.resume, { id: hook.id })).toMatchObject({ owner: { id: admin.id } });
      await deliveriesAre(hook, [{ status: 'delivered' }]);
    }
  });
});
