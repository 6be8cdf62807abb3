import {
  assets,
  equipmentModels,
  itemReferences,
  items,
  modelJobs,
  pages,
  projects,
  stockLevels,
  vessels,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import { type Company, inDays } from '@fairlead/testing';

export async function sparePages(given: Company) {
  const { admin } = given;
  const seal = await given.item();
  const other = await admin.call(items.create, {
    code: 'SEAL-N',
    name: 'Mechanical seal, nitrile',
    unitId: seal.unitId,
    leadDays: 14,
  });
  await admin.call(itemReferences.update, { id: seal.id, equivalentIds: [other.id] });
  const { assetId } = await admin.call(vessels.create, { code: 'PETREL-2', name: 'Storm Petrel', type: 'tug' });
  const store = await admin.call(warehouses.create, { code: 'PETREL-2', name: 'Store of Storm Petrel', assetId });
  await admin.call(stockLevels.set, { itemId: seal.id, warehouseId: store.id, minimum: '2', critical: true });

  const parts = [{ itemId: seal.id, position: '14', makerNumber: '712-0450', quantity: '1' }];
  const model = await admin.call(equipmentModels.create, {
    code: 'SA50',
    name: 'Desmi SA 50',
    maker: 'Desmi',
    type: 'SA 50',
    parts,
  });
  const pump = await admin.call(assets.create, {
    code: 'PETREL-2-FP',
    name: 'Fire pump',
    parentId: assetId,
    modelId: model.id,
  });
  const job = await admin.call(modelJobs.create, {
    modelId: model.id,
    title: 'Renew the seal',
    every: { count: 1, unit: 'month' },
    parts,
  });
  await admin.call(modelJobs.apply, { id: job.id, assetIds: [pump.id] });
  await admin.call(modelJobs.update, { id: job.id, every: { count: 2, unit: 'month' } });

  const { id } = await admin.call(projects.create, {
    title: 'Five-year docking',
    assetId,
    startsOn: inDays(-3),
    endsOn: inDays(10),
    outOfService: true,
    budget: '48000',
  });
  const { work } = await admin.call(projects.addWork, {
    id,
    items: [{ title: 'Blast and coat the hull' }, { title: 'Renew the anodes' }],
  });
  await admin.call(workOrders.complete, { id: work[1].id, labour: [{ hours: '16', rate: '65' }] });
  await admin.call(projects.start, { id });
  await admin.call(projects.askVariation, { id, title: 'Renew two shell plates', amount: '5200' });
  return [
    pages.equipmentModel(model.id),
    pages.assetSpares(pump.id),
    pages.item(seal.id),
    pages.criticalSpares(assetId),
    pages.modelJob(job.id),
    `${pages.modelJob('new')}?modelId=${model.id}`,
    `${pages.modelJob(job.id)}/edit`,
    pages.project(id),
    pages.project('new'),
    `${pages.project(id)}/edit`,
    pages.report('parts-forecast'),
    pages.report('projects'),
  ];
}
