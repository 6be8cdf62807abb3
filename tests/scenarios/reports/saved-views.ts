import { MAX_SAVED_VIEWS, savedViews, users } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';

const { create, get, list, update, remove } = savedViews;
const namesFor = async (member, path) => (await member.call(list, { list: path })).items.map(({ name }) => name);

export function savedViewStories(office) {
  test("a view without a role is its owner's alone, and one that could not be opened is refused", async () => {
    const { given, admin } = office;
    const buyer = await given.member('buyer');
    const draft = { name: 'Held', list: '/vendors', filters: { onHold: 'true', sort: '-name', q: '' } };
    const view = await buyer.call(create, { ...draft, columns: ['code', 'phone', 'code'] });
    expect(view).toMatchObject({ columns: ['code', 'phone'], role: null, actions: ['edit', 'delete'] });
    expect(view.filters).toEqual({ onHold: 'true', sort: '-name' });

    const refusals = [
      ['duplicate-name', { name: 'HELD' }],
      ['unknown-list', { list: '/gossip' }],
      ['unknown-filter', { filters: { colour: 'red' } }],
      ['unknown-filter', { filters: { constructor: 'x' } }],
      ['unknown-filter', { filters: { limit: '5' } }],
      ['invalid-input', { filters: { onHold: 'perhaps' } }],
      ['forbidden', { list: '/webhooks', filters: {} }],
      ['not-own-role', { role: 'accountant' }],
    ];
    for (const [code, change] of refusals) {
      await expect(buyer.call(create, { ...draft, name: 'Another', ...change })).rejects.toMatchObject({ code });
    }
    expect([await namesFor(admin, '/vendors'), await namesFor(buyer, '/items')]).toEqual([[], []]);
    for (const verb of [get, update, remove]) {
      await expect(admin.call(verb, { id: view.id })).rejects.toMatchObject({ status: 404 });
    }

    const { id, version } = view;
    expect(await buyer.call(update, { id, version, name: 'On hold' })).toMatchObject({ filters: view.filters });
    await expect(buyer.call(remove, { id, version })).rejects.toMatchObject({ code: 'stale-version' });
    await buyer.call(remove, { id });
    expect(await namesFor(buyer, '/vendors')).toEqual([]);
  });

  test('a role sees its views, which only their owner and an administrator change', async () => {
    const { given, admin } = office;
    const [owner, fellow, outsider] = await Promise.all(
      ['buyer', 'buyer', 'storekeeper'].map((role) => given.member(role)),
    );
    const draft = { name: 'Late', list: '/purchase-orders', filters: { late: 'true' }, role: 'buyer' };
    const { id } = await owner.call(create, draft);

    expect(await fellow.call(get, { id })).toMatchObject({ name: 'Late', actions: [] });
    expect(await namesFor(outsider, draft.list)).toEqual([]);
    await expect(fellow.call(update, { id, name: 'Mine' })).rejects.toMatchObject({ code: 'not-own-view' });
    await expect(fellow.call(create, draft)).rejects.toMatchObject({ code: 'duplicate-name' });

    await admin.call(create, { ...draft, name: 'To receive', role: 'storekeeper' });
    await expect(admin.call(create, { ...draft, role: 'pirate' })).rejects.toMatchObject({ code: 'unknown-role' });
    expect(await namesFor(outsider, draft.list)).toEqual(['To receive']);

    await admin.call(users.update, { id: owner.id, roles: ['approver'] });
    await eventually(async () => expect((await owner.call(get, { id })).actions).toEqual([]));
    await admin.call(remove, { id });
    expect(await namesFor(fellow, draft.list)).toEqual([]);
  });

  test('one person keeps no more views than the limit', async () => {
    const buyer = await office.given.member('buyer');
    for (let count = 0; count < MAX_SAVED_VIEWS; count++)
      await buyer.call(create, { name: `V${count}`, list: '/items' });
    await expect(buyer.call(create, { name: 'More', list: '/units' })).rejects.toMatchObject({
      code: 'too-many-saved',
    });
  });
}
