import { randomUUID } from 'node:crypto';
import {
  assets,
  contracts,
  crew,
  customers,
  customFields,
  customisableTypes,
  invoices,
  items,
  jobs,
  purchaseOrders,
  requisitions,
  timeline,
  vendors,
  vessels,
  workOrders,
} from '@fairlead/contracts';
import { Accounts, eventually, inDays, Seafaring, Workshop } from '@fairlead/testing';
import { admin, field, given, refusalOf } from './set-up';

const named = () => ({ code: randomUUID().slice(0, 8), name: 'Named' });
const customerId = async () => (await new Accounts(admin).customer()).id;
const lines = async () => [{ itemId: (await given.item()).id, quantity: '1', unitPrice: '5' }];

/** For each type: its operations, and the least that makes one. */
const types = {
  vendor: [vendors, named],
  customer: [customers, named],
  item: [items, async () => ({ ...named(), unitId: (await given.item()).unitId })],
  asset: [assets, named],
  vessel: [vessels, named],
  'crew-member': [crew, () => ({ code: named().code, firstName: 'Sample', lastName: 'Mate' })],
  'work-order': [workOrders, async () => ({ assetId: (await new Workshop(given).asset()).id, title: 'Paint' })],
  requisition: [requisitions, async () => ({ warehouseId: (await given.warehouse()).id, lines: await lines() })],
  'purchase-order': [
    purchaseOrders,
    async () => ({
      vendorId: (await given.vendor()).id,
      warehouseId: (await given.warehouse()).id,
      lines: await lines(),
    }),
  ],
  job: [
    jobs,
    async () => ({
      title: 'Tow',
      customerId: await customerId(),
      ...{ startsOn: inDays(1), endsOn: inDays(2) },
      bookings: [{ assetId: (await new Seafaring(given).vessel()).assetId }],
    }),
  ],
  contract: [contracts, async () => ({ title: 'Supply', customerId: await customerId() })],
  invoice: [
    invoices,
    async () => ({ customerId: await customerId(), lines: [{ description: 'Tow', quantity: '1', unitPrice: '5' }] }),
  ],
};

test.each(customisableTypes.map(({ name }) => name))('a %s takes, keeps, lists and finds its values', async (type) => {
  const [{ create, update, get, list }, least] = types[type];
  const draft = await least();
  const [{ key: a }, { key: b }] = [await field(type, 'text'), await field(type, 'number')];
  const word = `w${randomUUID().slice(0, 8)}`;

  const made = await admin.call(create, { ...draft, custom: { [a]: word, [b]: '1' } });
  const { id } = made;
  expect(made.custom).toEqual({ [a]: word, [b]: '1' });
  const changed = await admin.call(update, { id, custom: { [b]: 2.5 } });
  const custom = { [a]: word, [b]: '2.5' };
  expect(changed.custom).toEqual(custom);
  expect(changed.version).toBeGreaterThan(made.version);
  expect((await admin.call(get, { id })).custom).toEqual(custom);
  expect(await admin.call(list, { [`custom.${b}`]: '2.50' })).toMatchObject({ items: [{ id, custom }], total: 1 });
  expect((await admin.call(list, { q: word })).items).toMatchObject([{ id }]);
});

test('each type of field checks its values, and a refusal stores nothing', async () => {
  const keys = {};
  for (const type of ['text', 'number', 'date', 'yes-no']) keys[type] = (await field('vendor', type)).key;
  keys.choice = (await field('vendor', 'choice', { choices: ['Gold', 'Silver'] })).key;
  const byKey = (values) =>
    Object.fromEntries(Object.entries(values).map(([type, value]) => [keys[type] ?? type, value]));
  const { id } = await given.vendor();

  const sent = byKey({ text: ' 007 ', number: '-004.50', date: '2030-02-28', 'yes-no': false, choice: 'gold' });
  const custom = byKey({ text: '007', number: '-4.5', date: '2030-02-28', 'yes-no': false, choice: 'Gold' });
  const { version } = await admin.call(vendors.update, { id, custom: sent });
  for (const wrong of [
    { text: 7 },
    { text: 'a\0' },
    { number: '1,5' },
    { date: '2030-02-30' },
    { 'yes-no': 'x' },
    { choice: 'Tin' },
    { nothing: 1 },
  ]) {
    expect(await refusalOf(admin.call(vendors.update, { id, name: 'Other', custom: byKey(wrong) }))).toMatchObject({
      status: 400,
      errors: [{ path: `custom.${Object.keys(byKey(wrong))[0]}` }],
    });
  }
  expect(await admin.call(vendors.update, { id, custom: sent })).toMatchObject({ version, custom });
  const cleared = await admin.call(vendors.update, { id, custom: byKey({ text: '', number: null, date: null }) });
  expect(cleared.custom).toEqual(byKey({ 'yes-no': false, choice: 'Gold' }));
});

test('a vessel that is refused for a value leaves no asset behind', async () => {
  const { key } = await field('vessel', 'number');
  const draft = named();
  await refusalOf(admin.call(vessels.create, { ...draft, custom: { [key]: 'many' } }));
  expect((await admin.call(assets.list, { code: draft.code })).items).toEqual([]);
});

test("colleagues' values stand side by side, a stale version is refused, and a repeat changes nothing", async () => {
  const keys = [];
  for (let count = 0; count < 4; count++) keys.push((await field('customer', 'text')).key);
  const { id, version } = await new Accounts(admin).customer();
  await Promise.all(keys.map((key) => admin.call(customers.update, { id, custom: { [key]: key } }, key)));
  await admin.call(customers.update, { id, custom: { [keys[0]]: keys[0] } }, keys[0]);
  expect(await refusalOf(admin.call(customers.update, { id, version, custom: { [keys[0]]: 'Late' } }))).toMatchObject({
    code: 'stale-version',
  });
  expect(await admin.call(customers.get, { id })).toMatchObject({
    version: version + 4,
    custom: Object.fromEntries(keys.map((key) => [key, key])),
  });
});

test('a choice that is removed stays on its records, and goes on no other', async () => {
  const { id: fieldId, key } = await field('vendor', 'choice', { choices: ['Gold', 'Tin'] });
  const [has, lacks] = [await given.vendor(), await given.vendor()];
  const custom = { [key]: 'Tin' };
  await admin.call(vendors.update, { id: has.id, custom });
  await admin.call(customFields.update, { id: fieldId, choices: ['Gold'] });

  expect(await admin.call(vendors.update, { id: has.id, name: 'Renamed', custom })).toMatchObject({ custom });
  expect(await refusalOf(admin.call(vendors.update, { id: lacks.id, custom }))).toMatchObject({
    code: 'no-longer-offered',
  });
  expect(await admin.all(vendors.list, { [`custom.${key}`]: 'Tin' })).toMatchObject([{ id: has.id }]);
});

test('a retired field keeps its values, takes no new one, and comes back whole', async () => {
  const { id: fieldId, key } = await field('vendor', 'text');
  const { id } = await given.vendor();
  const set = (value) => admin.call(vendors.update, { id, custom: { [key]: value } });
  await set('Kept');
  await admin.call(customFields.retire, { id: fieldId });
  expect(await refusalOf(set('New'))).toMatchObject({ status: 422, code: 'no-longer-offered' });
  expect((await admin.call(vendors.update, { id, name: 'Renamed' })).custom).toEqual({ [key]: 'Kept' });

  await admin.call(customFields.reinstate, { id: fieldId });
  expect((await set('New')).custom).toEqual({ [key]: 'New' });
});

test('an invoice is issued with its values, which then never change', async () => {
  const { key } = await field('invoice', 'text');
  const { id } = await new Accounts(admin).drafts('100');
  await admin.call(invoices.update, { id, custom: { [key]: 'As drafted' } });
  expect((await admin.call(invoices.issue, { id })).custom).toEqual({ [key]: 'As drafted' });
  expect(await refusalOf(admin.call(invoices.update, { id, custom: { [key]: 'Later' } }))).toMatchObject({
    status: 409,
  });
  expect((await admin.call(invoices.get, { id })).custom).toEqual({ [key]: 'As drafted' });
});

test('the trail shows a change under the label that its field had, in one entry with the rest', async () => {
  const { id: fieldId, key } = await field('vendor', 'yes-no', { label: 'ISO 9001' });
  const { id } = await given.vendor();
  await admin.call(vendors.update, { id, custom: { [key]: true } });
  await admin.call(vendors.update, { id, name: 'Renamed', custom: { [key]: false } });
  await admin.call(customFields.update, { id: fieldId, label: 'Certified' });
  await eventually(async () => {
    expect((await admin.call(timeline.list, { id })).items.map(({ changes }) => changes).slice(0, 2)).toMatchObject([
      [{ label: 'Name' }, { label: 'ISO 9001', from: 'Yes', to: 'No' }],
      [{ label: 'ISO 9001', from: null, to: 'Yes' }],
    ]);
  });
});
