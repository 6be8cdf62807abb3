import { auth, customFields } from '@fairlead/contracts';
import { Company } from '@fairlead/testing';
import { admin, field, given, refusalOf } from './set-up';

test('a key is made from the label, and no two fields of a type share either', async () => {
  const add = (label, key?) => admin.call(customFields.create, { recordType: 'job', type: 'text', label, key });
  expect(await add('Pilôt’s name')).toMatchObject({ key: 'pilot_s_name', retired: false, actions: ['edit', 'retire'] });
  expect((await add('泊位')).key).toBe('field');
  expect((await add('船名')).key).toBe('field_2');
  expect(await refusalOf(add('PILÔTS NAME'))).toMatchObject({ status: 409, code: 'duplicate-label' });
  expect(await refusalOf(add('Another', 'PILOT_S_NAME'))).toMatchObject({ status: 409, code: 'duplicate-key' });
});

test.each([
  [{ recordType: 'site' }, 400, 'recordType'],
  [{ key: 'two words' }, 400, 'key'],
  [{ key: 'constructor' }, 400, 'key'],
  [{ label: '---' }, 400, 'label'],
  [{ label: 'code' }, 409, 'label'],
  [{ type: 'choice' }, 422, 'choices'],
  [{ type: 'choice', choices: ['Gold', 'gold'] }, 422, 'choices'],
  [{ choices: ['Gold'] }, 422, 'choices'],
  [{ onCalendar: true }, 422, 'onCalendar'],
])('a field with %j is refused', async (fault, status, path) => {
  expect(await refusalOf(field('vendor', 'text', fault))).toMatchObject({ status, errors: [{ path }] });
});

test('only an administrator of the whole company adds a field, and everyone is told of it', async () => {
  const draft = { recordType: 'contract', type: 'text', label: 'Broker' };
  const [buyer, local] = [await given.member('buyer'), await given.member('admin', [(await given.division()).id])];
  for (const member of [buyer, local]) {
    expect(await refusalOf(member.call(customFields.create, draft))).toMatchObject({ status: 403 });
  }
  await admin.call(customFields.create, draft);
  expect((await buyer.call(auth.me, {})).company.customFields).toContainEqual(expect.objectContaining(draft));
});

test('a type has at most 30 fields in use', async () => {
  const inUse = await admin.all(customFields.list, { recordType: 'requisition', retired: false });
  const added = [];
  while (inUse.length + added.length < 30) added.push(await field('requisition', 'text'));
  expect(await refusalOf(field('requisition', 'text'))).toMatchObject({ code: 'too-many-fields' });
  for (const { id } of added) await admin.call(customFields.retire, { id });
  await field('requisition', 'text');
});

test('a company with no custom fields sees nothing of them, and never reads their table', async () => {
  const plain = await Company.open();
  try {
    await plain.product.sql('ALTER TABLE purchasing.custom_values RENAME TO out_of_reach');
    const order = await plain.draftOrder();
    const listed = await (await plain.admin.fetch('/purchase-orders?q=PO')).json();
    expect(listed.items).toMatchObject([{ id: order.id }]);
    expect(
      JSON.stringify([order, listed, await plain.admin.call(auth.me, {}).then(({ company }) => company)]),
    ).not.toMatch(/"custom/);
  } finally {
    await plain.close();
  }
});

test('the API reference describes the values and the filters', async () => {
  const { paths } = await (await admin.fetch('/openapi.json')).json();
  const propertiesOf = ({ content }) => content['application/json'].schema.properties;
  expect(propertiesOf(paths['/vendors'].post.requestBody).custom.type).toBe('object');
  expect(propertiesOf(paths['/vendors'].get.responses[200]).items.items.properties.custom.type).toBe('object');
  expect(paths['/vendors'].get.parameters).toContainEqual(expect.objectContaining({ name: 'custom', explode: true }));
  expect(propertiesOf(paths['/sites'].post.requestBody).custom).toBeUndefined();
});
