import {
  assetImport,
  equipmentModelImport,
  equipmentModels,
  itemImport,
  itemReferences,
  items,
  modelJobs,
  modelPartImport,
  priceLists,
  projects,
  type QuoteDraft,
  quoteRequests,
  stockLevels,
} from '@fairlead/contracts';
import { catalogue } from './facts/catalogue';
import { engines, GENERATOR } from './facts/engines';
import { equipmentOf } from './facts/equipment';
import { ships } from './facts/fleet';
import type { VendorCode } from './facts/parties';
import { type Ids, idsOf, listedIds, type Sample } from './sample';

const SISTERS = ['AVO', 'GOD'];
const [DOCKED] = SISTERS as [string];
const SEAL = 'Mechanical seal, SA 50';

const pumpParts = [
  { code: 'SA50-01', name: SEAL, makerPartNumber: '712-0450', position: '14', quantity: 1, leadDays: 21 },
  { code: 'SA50-02', name: 'Impeller, SA 50', makerPartNumber: '712-0118', position: '3', quantity: 1, leadDays: 35 },
  { code: 'SA50-03', name: 'Ball bearing, 6305', makerPartNumber: '712-0630', position: '9', quantity: 2, leadDays: 7 },
];

async function enterModels({ admin, maintainer, ids }: Sample): Promise<Ids> {
  const pumpItems = [...pumpParts, { code: 'SA50-04', name: 'Ball bearing, 6305-2RS', leadDays: 3 }];
  await admin.import(
    itemImport,
    pumpItems.map((item) => ({
      ...item,
      category: 'Pumps and hydraulics',
      unitCode: 'EA',
      preferredVendorCode: 'SEACOCK',
    })),
  );
  await maintainer.import(equipmentModelImport, [
    ...Object.entries(engines).map(([code, { make, model }]) => ({
      code,
      name: `${make} ${model}`,
      maker: make,
      type: model,
    })),
    { code: 'SA50', name: 'Desmi SA 50', maker: 'Desmi', type: 'SA 50' },
  ]);
  await maintainer.import(modelPartImport, [
    ...catalogue.flatMap(({ engine, code, draw }) =>
      engine ? { modelCode: engine, itemCode: code, position: String(Number(code.slice(-3))), quantity: draw } : [],
    ),
    ...pumpParts.map(({ code, position, quantity }) => ({ modelCode: 'SA50', itemCode: code, position, quantity })),
  ]);
  const fitted = ships.flatMap((ship) => {
    const models: Record<string, string | undefined> = {
      MEP: ship.engine,
      MES: ship.engine,
      DG1: GENERATOR,
      DG2: GENERATOR,
      FFP: 'SA50',
    };
    return equipmentOf(ship).flatMap(({ code, name }) => {
      const modelCode = models[String(code).slice(ship.code.length + 1)];
      return modelCode ? { code, name, modelCode } : [];
    });
  });
  await maintainer.import(assetImport, fitted);

  const item = idsOf((await admin.call(items.list, { q: 'SA50-' })).items);
  const vendorNumbers = [{ vendorId: ids.vendor('SEACOCK'), number: 'SP-6305' }];
  await admin.call(itemReferences.update, { id: item('SA50-03'), equivalentIds: [item('SA50-04')], vendorNumbers });
  await admin.call(stockLevels.set, {
    itemId: item('SA50-01'),
    warehouseId: ids.warehouse('GOD'),
    minimum: '1',
    maximum: '2',
    critical: true,
  });

  const job = await maintainer.call(modelJobs.create, {
    modelId: (await listedIds(maintainer, equipmentModels.list))('SA50'),
    title: 'Renew the seal and the bearings',
    every: { count: 2, unit: 'year' },
    parts: [
      { itemId: item('SA50-01'), quantity: '1' },
      { itemId: item('SA50-03'), quantity: '2' },
    ],
  });
  await maintainer.call(modelJobs.apply, { id: job.id, assetIds: SISTERS.map((code) => ids.asset(`${code}-FFP`)) });
  return item;
}

async function askForQuotes({ buyer, diary, ids }: Sample, item: Ids): Promise<void> {
  const prices = catalogue.filter(({ vendor, carried }) => vendor === 'GUDGEON' && carried);
  await buyer.call(priceLists.create, {
    vendorId: ids.vendor('GUDGEON'),
    name: 'Gudgeon filters and service parts',
    validTo: diary.date(240),
    lines: prices.map(({ code, price }) => ({ itemId: ids.item(code), unitPrice: price.toFixed(2), leadDays: 7 })),
  });

  const { id, lines } = await buyer.call(quoteRequests.create, {
    ...{
      warehouseId: ids.warehouse('AVO'),
      assetId: ids.asset('AVO-FFP'),
      port: 'Marram Haven',
      neededBy: diary.date(12),
      sailsOn: diary.date(14),
    },
    vendorIds: ['SEACOCK', 'TAPPET', 'OAKUM'].map(ids.vendor),
    lines: [
      { itemId: item('SA50-01'), quantity: '2' },
      { itemId: item('SA50-02'), quantity: '1' },
    ],
  });
  const offers: [VendorCode, string[], Partial<QuoteDraft>][] = [
    ['SEACOCK', ['186', '420'], { freight: '35', leadDays: 9 }],
    ['TAPPET', ['139', '348'], { leadDays: 18 }],
    ['OAKUM', ['158'], { leadDays: 3 }],
  ];
  for (const [vendor, unitPrices, terms] of offers) {
    const priced = lines.map((line, at) => ({ lineId: line.id, unitPrice: unitPrices[at] }));
    await buyer.call(quoteRequests.enterQuote, {
      id,
      vendorId: ids.vendor(vendor),
      validUntil: diary.date(30),
      ...terms,
      lines: priced,
    });
  }
}

async function planDocking({ maintainer, buyer, diary, ids }: Sample): Promise<void> {
  const days = { startsOn: diary.date(120), endsOn: diary.date(133) };
  const { id } = await maintainer.call(projects.create, {
    title: 'Intermediate docking',
    assetId: ids.asset(DOCKED),
    ...days,
    outOfService: true,
    budget: '145000',
  });
  const work = {
    'Dock and undock, with 14 days on the blocks': '18500',
    'Blast and coat the underwater hull': '61000',
    'Draw both shafts for survey': '27400',
    'Renew the anodes': '6900',
  };
  await maintainer.call(projects.addWork, { id, items: Object.keys(work).map((title) => ({ title })) });

  const vendorId = ids.vendor('SLIPWAY');
  const request = await buyer.call(quoteRequests.create, {
    projectId: id,
    warehouseId: ids.warehouse(DOCKED),
    vendorIds: [vendorId],
    neededBy: days.endsOn,
  });
  const lines = request.lines.map((line) => ({ lineId: line.id, unitPrice: work[line.itemName as keyof typeof work] }));
  await buyer.call(quoteRequests.enterQuote, { id: request.id, vendorId, validUntil: diary.date(45), lines });
}

/** Models for the engines and the fire pumps, a critical spare that is short, three quotes to compare, and a docking ahead. */
export async function enterSparesAndDocking(sample: Sample): Promise<void> {
  await askForQuotes(sample, await enterModels(sample));
  await planDocking(sample);
}
