import {
  assets,
  itemImport,
  items,
  lots,
  openingStockImport,
  packSizeImport,
  sites,
  stock,
  stockIssues,
  stockLevelImport,
  stockLevels,
  unitImport,
  units,
  warehouseImport,
  warehouses,
} from '@fairlead/contracts';
import { Company, eventually } from '@fairlead/testing';

let given: Company;

const one = async (master, code) => (await given.admin.all(master.list, { code }))[0];
const isRefused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code });

beforeAll(async () => {
  given = await Company.open();
  const rows = [
    'EA,Each,0,Count,1',
    'DOZ,Dozen,0,count,12',
    'KG,Kilogram,2,Mass,1',
    'G,Gram,0,MASS,0.001',
    'BOX,Box,0,,',
  ];
  await given.admin.import(unitImport, ['Code,Name,Decimals,Dimension,Size', ...rows].join('\n'));
});
afterAll(() => given.close());

async function stockedIn(unitCode, code, details = {}) {
  const item = await given.admin.call(items.create, {
    code,
    name: code,
    unitId: (await one(units, unitCode)).id,
    ...details,
  });
  const place = { item, warehouse: await given.warehouse() };
  await given.admin.opens(place, '100', '1');
  return {
    ...place,
    issue: async (quantity, issuedIn) => {
      const lines = [{ itemId: item.id, quantity, unitId: (await one(units, issuedIn)).id }];
      return (await given.admin.call(stockIssues.post, { warehouseId: place.warehouse.id, lines })).lines[0].quantity;
    },
  };
}

test('a quantity converts within its dimension or by a pack, and is refused where it would lose something', async () => {
  const bolts = await stockedIn('EA', 'BOLT', { packs: [{ unitId: (await one(units, 'BOX')).id, quantity: '10' }] });
  const grease = await stockedIn('KG', 'GREASE');

  expect([await bolts.issue('4', 'BOX'), await bolts.issue('2', 'DOZ'), await grease.issue('250', 'G')]).toEqual([
    '40',
    '24',
    '0.25',
  ]);
  await isRefused(bolts.issue('1.5', 'EA'), 'fraction-of-unit');
  await isRefused(bolts.issue('1', 'KG'), 'no-conversion');
  await isRefused(grease.issue('4', 'G'), 'rounds-to-zero');
  await isRefused(given.admin.call(units.update, { id: grease.item.unitId, decimals: 1 }), 'too-many-decimals');
  await isRefused(given.admin.call(units.create, { code: 'T', name: 'Tonne', dimension: 'mass' }), 'size-required');
});

test('a service has no stock, and a stock item that has moved stays one', async () => {
  const { item, warehouse } = await stockedIn('EA', 'SHACKLE');
  const service = await given.admin.call(items.create, {
    code: 'DIVE',
    name: 'Diving',
    kind: 'service',
    unitId: item.unitId,
  });

  await isRefused(given.admin.opens({ item: service, warehouse }, '1', '1'), 'not-stocked');
  await isRefused(given.admin.call(items.update, { id: item.id, kind: 'service' }), 'kind-locked');
});

test('items are imported with their details, found by them, and their export imports again unchanged', async () => {
  const vendor = await given.vendor();
  const { unitId } = await given.item();
  await given.admin.call(items.create, {
    code: 'FLT-1',
    name: 'Air',
    unitId,
    category: 'Filters',
    preferredVendorId: vendor.id,
  });
  const header = 'Code,Name,Unit,Category,Part number,Barcode,Preferred vendor,Tracking';

  await expect(
    given.admin.import(itemImport, `${header}\nA,A,EA,,,1,,\nB,B,EA,,,1,,\nC,C,EA,,,,NOBODY,\nD,D,EA,,,,,Batch`),
  ).rejects.toMatchObject({
    errors: [
      { row: 3, column: 'Barcode', message: 'A has this barcode already.' },
      { row: 4, column: 'Preferred vendor' },
      { row: 5, column: 'Tracking', message: 'Write none, lot or serial' },
    ],
  });
  await given.admin.import(itemImport, `${header}\nFLT-2,Fuel,EA,FILTERS,1R-0750,05901234123457,${vendor.code},Lot`);

  const found = { code: 'FLT-2', category: 'Filters', preferredVendorName: vendor.name, tracking: 'lot', version: 1 };
  expect(await given.admin.all(items.list, { q: '1r-075' })).toMatchObject([found]);
  expect(await given.admin.call(items.categories, {})).toEqual({ items: [{ name: 'Filters', itemCount: 2 }] });
  await given.admin.import(itemImport, await (await given.admin.fetch('/items?category=filters&format=csv')).text());
  expect(await given.admin.all(items.list, { barcode: '05901234123457' })).toMatchObject([found]);
});

test('pack sizes, levels and the lots of opening stock are imported', async () => {
  const { code: store } = await given.warehouse();
  await given.admin.import(itemImport, 'Code,Name,Unit,Tracking\nFLARE,Flare,EA,lot');
  const { id: itemId } = await one(items, 'FLARE');

  await given.admin.import(packSizeImport, 'Item,Pack,Quantity\nflare,box,6');
  expect(await given.admin.import(packSizeImport, 'Item,Pack,Quantity\nFLARE,BOX,8')).toMatchObject({
    created: 0,
    updated: 1,
  });
  expect((await one(items, 'FLARE')).units.map(({ unitCode, factor }) => `${unitCode} ${factor}`)).toEqual([
    'EA 1',
    'BOX 8',
    'DOZ 12',
  ]);

  await given.admin.import(stockLevelImport, `Warehouse,Item,Min,Max\n${store},FLARE,12,24`);
  await given.admin.import(stockLevelImport, `Warehouse,Item,Min\n${store},FLARE,6`);
  expect(await given.admin.all(stockLevels.list, { itemId })).toMatchObject([{ minimum: '6', maximum: '24' }]);

  const lotRows = Array.from({ length: 501 }, (_row, count) => `${store},FLARE,2,9.5,L${count},2999-01-31`);
  await given.admin.import(openingStockImport, ['Warehouse,Item,Quantity,Unit cost,Lot,Expiry', ...lotRows].join('\n'));
  expect(await given.admin.call(lots.list, { itemId, limit: 1 })).toMatchObject({
    total: 501,
    items: [{ onHand: '2' }],
  });
});

test("a warehouse is at a site or aboard an asset, and in that one's division", async () => {
  const [division, other] = [await given.division(), await given.division()];
  const site = await given.admin.call(sites.create, { code: 'QUAY', name: 'Quay', divisionId: division.id });
  const vessel = await given.admin.call(assets.create, { code: 'TUG', name: 'Tug', kind: 'vessel' });
  const create = (details) =>
    given.admin.call(warehouses.create, { code: 'SHED', name: 'Shed', siteId: site.id, ...details });

  await isRefused(create({ assetId: vessel.id }), 'two-places');
  await isRefused(create({ divisionId: other.id }), 'other-division');
  await isRefused(create({ siteId: vessel.id }), 'unknown-site');
  expect(await create({})).toMatchObject({ siteName: 'Quay', divisionId: division.id });

  await given.admin.import(warehouseImport, 'Code,Name,Site,Vessel\nSHED,Bosun store,,tug');
  await given.admin.call(assets.update, { id: vessel.id, name: 'Harbour tug' });
  await eventually(async () =>
    expect(await one(warehouses, 'SHED')).toMatchObject({ siteId: null, assetName: 'Harbour tug' }),
  );
});

test.each([
  ['site', sites, {}],
  ['asset', assets, { kind: 'vessel' }],
])('a store and its stock pass to another division with its %s', async (noun, hosts, details) => {
  const [tugs, ferries, item] = [await given.division(), await given.division(), await given.item()];
  const [seller, buyer] = [
    await given.member('storekeeper', [tugs.id]),
    await given.member('storekeeper', [ferries.id]),
  ];
  const code = `SOLD-${noun}`;
  const host = await given.admin.call(hosts.create, { code, name: 'Sold', divisionId: tugs.id, ...details });
  const warehouse = await given.admin.call(warehouses.create, { code, name: 'Store', [`${noun}Id`]: host.id });
  await given.admin.opens({ item, warehouse }, '7', '3');
  const stockSeenBy = (member) => member.all(stock.balances, { itemId: item.id });
  expect(await stockSeenBy(buyer)).toEqual([]);

  await given.admin.call(hosts.update, { id: host.id, divisionId: ferries.id });

  await eventually(async () => expect(await stockSeenBy(buyer)).toMatchObject([{ onHand: '7', value: '21.00' }]));
  expect(await stockSeenBy(seller)).toEqual([]);
  expect(await one(warehouses, code)).toMatchObject({ divisionName: ferries.name });
});
