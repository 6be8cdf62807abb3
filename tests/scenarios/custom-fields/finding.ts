import { customFields, expiries, pages, recordSearch, vendors } from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { admin, field, given, refusalOf } from './set-up';

const vendorWith = async (custom) => admin.call(vendors.update, { id: (await given.vendor()).id, custom });

test('filters combine, take ranges, and refuse what they cannot mean', async () => {
  const [port, score, seen, ok] = await Promise.all(
    ['text', 'number', 'date', 'yes-no'].map(async (type) => (await field('vendor', type)).key),
  );
  const a = await vendorWith({ [port]: 'Den Helder', [score]: '9', [seen]: '2030-01-01', [ok]: true });
  const b = await vendorWith({ [port]: 'Den Helder', [score]: '10', [seen]: '2030-06-01', [ok]: false });
  const c = await vendorWith({ [port]: '50%', [score]: '-1' });
  const found = async (filters, more = {}) => {
    const input = Object.fromEntries(Object.entries(filters).map(([name, value]) => [`custom.${name}`, value]));
    return (await admin.all(vendors.list, { ...input, ...more, limit: 1 })).map(({ id }) => id).sort();
  };

  expect(await found({ [port]: 'den helder' })).toEqual([a.id, b.id]);
  expect(await found({ [port]: 'den helder', [ok]: 'false' })).toEqual([b.id]);
  expect(await found({ [`${score}.from`]: '9.5' })).toEqual([b.id]);
  expect(await found({ [`${score}.from`]: '-5', [`${score}.to`]: '9' })).toEqual([a.id, c.id]);
  expect(await found({ [`${seen}.to`]: '2030-05-31' })).toEqual([a.id]);
  expect(await found({}, { q: `helder ${b.code}` })).toEqual([b.id]);
  for (const wrong of [{ nothing: '1' }, { [score]: 'x' }, { [`${port}.from`]: 'a' }, { [ok]: 'perhaps' }]) {
    expect(await refusalOf(found(wrong))).toMatchObject({ status: 400 });
  }
});

test('a change of a value alone counts for updatedSince', async () => {
  const { key } = await field('vendor', 'text');
  const { id, updatedAt } = await given.vendor();
  const changed = await admin.call(vendors.update, { id, custom: { [key]: 'New' } });
  expect(changed.updatedAt > updatedAt).toBe(true);
  expect(await admin.all(vendors.list, { updatedSince: changed.updatedAt })).toContainEqual(changed);
});

test('search finds a record by its present values, through other changes', async () => {
  const { key } = await field('vendor', 'text');
  const { id } = await vendorWith({ [key]: 'Zeebrügge' });
  const finds = (q, expected) =>
    eventually(async () => expect((await admin.call(recordSearch.find, { q })).items).toMatchObject(expected));

  await finds('zeebrugge', [{ id }]);
  await admin.call(vendors.update, { id, name: 'Quayside' });
  await finds('quayside zeebrugge', [{ id }]);
  await admin.call(vendors.update, { id, custom: { [key]: null } });
  await finds('zeebrugge', []);
  await finds('quayside', [{ id }]);
});

test('the calendar follows a date, its record and its field', async () => {
  const { id: fieldId, key } = await field('vendor', 'date', { label: 'Audit due' });
  const { id, code } = await vendorWith({ [key]: inDays(20) });
  const shows = (expected, reader = admin) =>
    eventually(async () => expect(await reader.all(expiries.list, { q: code })).toMatchObject(expected));

  await admin.call(customFields.update, { id: fieldId, onCalendar: true });
  await shows([{ kind: 'custom-field', expiresOn: inDays(20), page: pages.vendor(id) }]);
  await shows([], await given.member('crewing'));
  await admin.call(vendors.update, { id, name: 'Seals', custom: { [key]: inDays(40) } });
  await admin.call(customFields.update, { id: fieldId, label: 'Next audit' });
  const entry = { title: `Next audit: ${code} Seals`, expiresOn: inDays(40) };
  await shows([entry]);

  for (const [away, back, target] of [
    [customFields.retire, customFields.reinstate, fieldId],
    [vendors.deactivate, vendors.activate, id],
  ]) {
    await admin.call(away, { id: target });
    await shows([]);
    await admin.call(back, { id: target });
    await shows([entry]);
  }
  await admin.call(vendors.update, { id, custom: { [key]: null } });
  await shows([]);
});
