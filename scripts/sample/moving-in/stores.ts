import {
  disposalMethodImport,
  disposalMethods,
  itemImport,
  items,
  openingStockImport,
  stockLevelImport,
  unitImport,
  warehouseImport,
  warehouses,
} from '@fairlead/contracts';
import type { Api } from '../../simulator/api';
import { Chance } from '../chance';
import type { Diary } from '../diary';
import { BASE_STORE, carriedBy, catalogue, levelsOf, STEERING_PUMP, trackedItems } from '../facts/catalogue';
import { ships } from '../facts/fleet';
import { listedIds, type Masters } from '../sample';
import type { Tally } from '../tally';
import { BASE_SITE } from './fleet';

const places = [
  ...catalogue.map((item) => ({ item, store: BASE_STORE })),
  ...ships.flatMap((ship) => carriedBy(ship).map((item) => ({ item, store: ship.code }))),
];

async function enterItems(admin: Api): Promise<void> {
  await admin.import(unitImport, [
    { code: 'EA', name: 'Each', decimals: 0, dimension: 'count', size: 1 },
    { code: 'L', name: 'Litre', decimals: 1, dimension: 'volume', size: 1 },
    { code: 'DRUM', name: 'Drum of 200 litres', decimals: 0, dimension: 'volume', size: 200 },
    { code: 'M', name: 'Metre', decimals: 1, dimension: 'length', size: 1 },
    { code: 'KG', name: 'Kilogram', decimals: 2, dimension: 'mass', size: 1 },
    { code: 'H', name: 'Hour', decimals: 2, dimension: 'time', size: 1 },
  ]);
  await admin.import(itemImport, [
    ...catalogue.map(({ code, name, category, unit, vendor, partNumber }) => ({
      code,
      name,
      category,
      unitCode: unit,
      preferredVendorCode: vendor,
      makerPartNumber: partNumber,
      tracking: 'none',
    })),
    ...trackedItems.map(({ code, name, tracking }) => ({
      code,
      name,
      category: 'Safety',
      unitCode: 'EA',
      preferredVendorCode: 'LIFEBUOY',
      tracking,
    })),
    {
      ...STEERING_PUMP,
      category: 'Pumps and hydraulics',
      unitCode: 'EA',
      preferredVendorCode: 'SEACOCK',
      tracking: 'none',
    },
  ]);
}

async function openStock(admin: Api, diary: Diary, tally: Tally): Promise<void> {
  const counted = places.map(({ item, store }) => {
    const { minimum, maximum } = levelsOf(item, store);
    const least = store === BASE_STORE ? minimum / item.draw + 1 : 4;
    const quantity = item.draw * new Chance('opening', store, item.code).between(least, maximum / item.draw);
    tally.add(store, [{ item, quantity }]);
    return { warehouseCode: store, itemCode: item.code, quantity, unitCost: (item.price * 0.97).toFixed(2) };
  });
  const tracked = trackedItems.flatMap(({ code, price, lots }) =>
    lots.map(([lotNumber, quantity, expiresOn]) => ({
      warehouseCode: BASE_STORE,
      itemCode: code,
      quantity,
      unitCost: price,
      lotNumber,
      expiresOn: expiresOn === undefined ? undefined : diary.date(expiresOn),
    })),
  );
  await admin.import(openingStockImport, [...counted, ...tracked]);
}

export async function enterStores(
  admin: Api,
  diary: Diary,
  tally: Tally,
): Promise<Pick<Masters, 'item' | 'warehouse' | 'disposalMethod'>> {
  await enterItems(admin);
  await admin.import(warehouseImport, [
    { code: BASE_STORE, name: 'Base store', siteCode: BASE_SITE },
    ...ships.map(({ code, name }) => ({ code, name: `${name} store`, assetCode: code })),
  ]);
  await admin.import(
    stockLevelImport,
    places.map(({ item, store }) => ({ warehouseCode: store, itemCode: item.code, ...levelsOf(item, store) })),
  );
  await admin.import(disposalMethodImport, [
    { code: 'METAL', name: 'Sold as scrap metal', needsCertificate: 'no' },
    { code: 'HAZARD', name: 'Hazardous waste collection', needsCertificate: 'yes' },
    { code: 'WASTE', name: 'General waste', needsCertificate: 'no' },
  ]);
  await openStock(admin, diary, tally);

  return {
    item: await listedIds(admin, items.list),
    warehouse: await listedIds(admin, warehouses.list),
    disposalMethod: await listedIds(admin, disposalMethods.list),
  };
}
