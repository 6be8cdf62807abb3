import { items, units, vendors, warehouses } from '@fairlead/contracts';
import { Company } from '@fairlead/testing';
import { readSheet } from 'read-excel-file/node';

let given: Company;

beforeAll(async () => (given = await Company.open()));
afterAll(() => given.close());

describe.each([
  ['vendors', vendors],
  ['units', units],
  ['items', items],
  ['warehouses', warehouses],
])('%s', (_name, master) => {
  const create = async (code, name = 'Any name') =>
    given.admin.call(master.create, { code, name, unitId: (await given.item()).unitId });

  test('codes are unique whatever their case or surrounding spaces', async () => {
    expect(await create('  Öl-1 ')).toMatchObject({ code: 'Öl-1', active: true, version: 1 });
    const duplicate = { status: 409, code: 'duplicate-code', errors: [{ path: 'code' }] };

    await expect(create('öL-1')).rejects.toMatchObject(duplicate);
    const { id } = await create('OTHER');
    await expect(given.admin.call(master.update, { id, code: ' ÖL-1' })).rejects.toMatchObject(duplicate);
  });

  test('one can be found, edited and deactivated', async () => {
    const { id } = await create('FND', 'Fender 100% rubber');
    const found = async (filters) => (await given.admin.all(master.list, filters)).map(({ code }) => code);

    expect(await found({ q: 'RUBBER fnd' })).toEqual(['FND']);
    expect(await found({ q: '%' })).toEqual(['FND']);
    expect(await given.admin.call(master.update, { id, name: 'Fender' })).toMatchObject({ code: 'FND', version: 2 });
    await expect(given.admin.call(master.deactivate, { id, version: 1 })).rejects.toMatchObject({ status: 409 });

    const actions = ['edit', 'activate', ...(master === vendors ? ['hold'] : [])];
    expect(await given.admin.call(master.deactivate, { id })).toMatchObject({ actions });
    expect(await given.admin.call(master.update, { id, name: 'Old fender' })).toMatchObject({ active: false });
    expect(await found({ code: 'fnd', active: true })).toEqual([]);
    expect(await found({ active: false })).toEqual(['FND']);
  });
});

test('pages neither skip nor repeat rows that tie, and names sort as people expect', async () => {
  const names = ['pager b', 'Pager A', 'Pager Ä', 'pager b', 'pager b', 'Pager C', 'pager b'];
  for (const [index, name] of names.entries()) await given.admin.call(vendors.create, { code: `P${index}`, name });

  const first = await given.admin.call(vendors.list, { q: 'pager', sort: '-name', limit: 2 });
  const rows = await given.admin.all(vendors.list, { q: 'pager', sort: '-name', limit: 2 });

  expect(first).toMatchObject({ total: 7, nextCursor: expect.any(String) });
  expect(rows.map(({ code }) => code)).toEqual(['P5', 'P6', 'P4', 'P3', 'P0', 'P2', 'P1']);
  await expect(given.admin.call(vendors.list, { sort: 'code', cursor: first.nextCursor })).rejects.toMatchObject({
    status: 400,
    code: 'bad-cursor',
  });
});

test("an export holds all that matches, and users' text stays text", async () => {
  const { unitId, unitCode } = await given.item();
  await given.admin.call(items.create, { code: '007', name: '=SUM(A1) "export", ñ', unitId, reorderLevel: '2.5' });

  const csv = await given.admin.fetch('/items?q=export&format=csv');
  expect(csv.headers.get('content-disposition')).toBe('attachment; filename=items.csv');
  expect(await csv.text()).toBe(
    "Code,Name,Unit,Reorder level,Kind,Category,Maker's part number,Barcode,Preferred vendor,Tracking,Receipt tolerance,Active,Lead days\r\n" +
      `007,"'=SUM(A1) ""export"", ñ",${unitCode},2.5,Stock,,,,,None,,Yes,\r\n`,
  );

  const xlsx = await given.admin.fetch('/items?q=export&format=xlsx');
  const [, row] = await readSheet(Buffer.from(await xlsx.arrayBuffer()));
  expect(row).toEqual([
    '007',
    '=SUM(A1) "export", ñ',
    unitCode,
    2.5,
    'Stock',
    null,
    null,
    null,
    null,
    'None',
    null,
    'Yes',
    null,
  ]);
});
