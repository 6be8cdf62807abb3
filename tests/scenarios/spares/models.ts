import {
  assets,
  equipmentModels,
  itemReferences,
  items,
  modelJobs,
  pmSchedules,
  priceLists,
  quoteRequests,
  readiness,
  recordSearch,
  requisitions,
  spares,
  sparesReports,
  spareSupply,
  stockLevels,
  vessels,
} from '@fairlead/contracts';
import { eventually, inDays, Mailbox } from '@fairlead/testing';
import { admin, given, modelOf, parts, refusal, ship, shop } from './set-up';

const sparesOf = async ({ id }, by = admin) => (await by.call(spares.ofAsset, { id })).items;

describe("an asset's spares", () => {
  test("are its model's and its own, with what is aboard, elsewhere and on order", async () => {
    const [[seal, bearing], hers, sister] = [await parts(2), await ship(), await ship()];
    const model = await modelOf([{ itemId: seal.id, position: 14, quantity: '2' }]);
    const pump = await shop.asset({ parentId: hers.assetId, modelId: model.id });
    const twin = await shop.asset({ parentId: sister.assetId, modelId: model.id });
    await admin.call(spares.setOwn, { id: pump.id, parts: [{ itemId: bearing.id, quantity: '1' }] });
    await admin.opens({ item: seal, warehouse: hers.store }, '1', '10');
    await admin.opens({ item: seal, warehouse: sister.store }, '5', '10');
    await admin.receives(await given.submittedOrder({ item: seal, warehouse: hers.store, quantity: '7' }), '3');
    await admin.call(requisitions.create, {
      warehouseId: hers.store.id,
      lines: [{ itemId: bearing.id, quantity: '2' }],
    });

    await eventually(async () =>
      expect(await sparesOf(pump)).toMatchObject([
        {
          itemId: seal.id,
          position: '14',
          source: 'model',
          aboard: '4',
          elsewhere: '5',
          elsewhereIn: [sister.store.name],
          onOrder: '4',
          short: false,
        },
        { itemId: bearing.id, source: 'asset', aboard: '0', requested: '2', short: true },
      ]),
    );
    expect(await sparesOf(twin)).toMatchObject([{ itemId: seal.id, aboard: '5', elsewhere: '4', onOrder: '0' }]);
    expect(await admin.all(spares.fitted, { id: seal.id })).toMatchObject([
      { id: pump.id, positions: '14', quantity: '2' },
      { id: twin.id },
    ]);

    const master = await given.member('maintainer', [], [hers.assetId]);
    expect((await sparesOf(pump, master))[0]).toMatchObject({ aboard: '4', elsewhere: '0', elsewhereIn: [] });
    expect(await master.all(spares.fitted, { id: seal.id })).toHaveLength(1);
    await expect(sparesOf(twin, master)).rejects.toMatchObject({ status: 404 });
    await expect(master.call(equipmentModels.update, { id: model.id, parts: [] })).rejects.toMatchObject({
      status: 403,
    });
  });

  test('point to the last successor, offer equivalents both ways, and are found by a vendor’s number', async () => {
    const [[old, newer, newest, other], vendor] = [await parts(4), await given.vendor()];
    const refer = ({ id }, changes) => admin.call(itemReferences.update, { id, ...changes });
    await refer(old, {
      successorId: newer.id,
      equivalentIds: [other.id],
      vendorNumbers: [{ vendorId: vendor.id, number: 'ZX-99017' }],
    });
    await refer(newer, { successorId: newest.id });
    await expect(refer(newest, { successorId: old.id })).rejects.toEqual(refusal('circular-successor'));
    await expect(refer(old, { equivalentIds: [(await given.item()).id] })).rejects.toEqual(refusal('other-unit'));

    const pump = await shop.asset({ modelId: (await modelOf([{ itemId: old.id, quantity: '1' }])).id });
    expect(await sparesOf(pump)).toMatchObject([
      { successor: { itemId: newest.id }, equivalents: [{ itemId: other.id }] },
    ]);
    expect(await admin.call(itemReferences.get, other)).toMatchObject({ equivalents: [{ id: old.id }] });
    expect(await admin.all(items.list, { q: 'zx-99017' })).toMatchObject([{ id: old.id }]);
    await eventually(async () =>
      expect((await admin.call(recordSearch.find, { q: 'ZX-99017' })).items).toMatchObject([{ id: old.id }]),
    );

    await refer(other, { equivalentIds: [] });
    expect(await sparesOf(pump)).toMatchObject([{ equivalents: [] }]);
  });
});

test('a critical spare warns only below its minimum, and is proposed until it has been asked for', async () => {
  const [item, { vessel, store: warehouse, assetId }] = [await given.item(), await ship()];
  await admin.call(stockLevels.set, {
    itemId: item.id,
    warehouseId: warehouse.id,
    minimum: '2',
    maximum: '4',
    critical: true,
  });
  await admin.opens({ item, warehouse }, '2', '10');
  const verdict = () => admin.call(readiness.ofVessel, vessel);
  const proposed = async () =>
    (await admin.call(spareSupply.critical, { aboardId: assetId })).items.map((each) => each.proposed);
  const { reasons } = await verdict();
  expect([(await verdict()).warnings, await proposed()]).toEqual([[], []]);

  await admin.issues({ item, warehouse }, '1');
  expect(await verdict()).toMatchObject({
    reasons,
    warnings: [{ code: 'critical-spare-short', message: expect.stringContaining(item.name) }],
  });
  expect(await proposed()).toEqual(['3']);
  await admin.call(requisitions.create, { warehouseId: warehouse.id, lines: [{ itemId: item.id, quantity: '3' }] });
  expect(await proposed()).toEqual(['0']);
});

test("a change of a model's job is previewed, and reaches only the assets that are chosen", async () => {
  const [filter, model, hers, sister] = [await given.item(), await modelOf(), await ship(), await ship()];
  const engine = (parentId) => shop.asset({ parentId, modelId: model.id });
  const [port, twin, meterless] = [
    await engine(hers.assetId),
    await engine(sister.assetId),
    await engine(hers.assetId),
  ];
  await shop.reads(await shop.hourMeter({ assetId: port.id }), '100');
  const own = await shop.service(await shop.hourMeter({ assetId: twin.id }), '400', {
    title: 'Oil change',
    priority: 'high',
  });
  const { id } = await admin.call(modelJobs.create, {
    modelId: model.id,
    title: 'Oil change',
    meterInterval: '500',
    parts: [{ itemId: filter.id, quantity: '2' }],
  });
  const preview = async () => (await admin.call(modelJobs.preview, { id })).items;
  const apply = (...chosen) => admin.call(modelJobs.apply, { id, assetIds: chosen.map((asset) => asset.id) });

  expect(await preview()).toMatchObject([
    {
      id: twin.id,
      outcome: 'change',
      changes: [{ subject: 'Meter interval', from: '400', to: '500' }, { subject: 'Parts' }],
    },
    { id: port.id, outcome: 'add' },
    { id: meterless.id, outcome: 'blocked' },
  ]);
  await expect(apply(port, meterless)).rejects.toEqual(refusal('job-not-applicable'));
  expect(await apply(port, twin)).toEqual({ added: 1, changed: 1 });
  expect(await apply(port, twin)).toEqual({ added: 0, changed: 0 });
  expect(await admin.call(pmSchedules.get, own)).toMatchObject({
    nextDueReading: '500',
    priority: 'high',
    warehouseId: sister.store.id,
  });

  await admin.call(modelJobs.update, { id, title: 'Oil and filters', meterInterval: '250' });
  await apply(port);
  expect(await admin.all(pmSchedules.list, { assetId: port.id })).toMatchObject([
    { title: 'Oil and filters', nextDueReading: '350', warehouseId: hers.store.id },
  ]);
  expect(await admin.call(pmSchedules.get, own)).toMatchObject({ title: 'Oil change', meterInterval: '500' });
});

test('a sister gets the tree, the meters, the schedules and the minimums, once', async () => {
  const [item, model, first, second] = [await given.item(), await modelOf(), await ship(), await ship()];
  const { code, name } = first.vessel;
  const engine = await shop.asset({
    code: `${code}-ME`,
    name: `Engine of ${name}`,
    parentId: first.assetId,
    modelId: model.id,
    serial: '77',
  });
  const turbo = await shop.asset({ code: `TC${code}`, parentId: engine.id });
  const hours = await shop.hourMeter({ assetId: engine.id });
  await shop.reads(hours, '120');
  await shop.hourMeter({ assetId: turbo.id, followsMeterId: hours.id });
  await shop.service(hours, '500', { warehouseId: first.store.id, parts: [{ itemId: item.id, quantity: '2' }] });
  await admin.call(stockLevels.set, { itemId: item.id, warehouseId: first.store.id, minimum: '3', critical: true });

  const maintainer = await given.member('maintainer');
  const copy = (id) => maintainer.call(spares.copySister, { id, sisterId: first.assetId });
  expect(await copy(second.assetId)).toEqual({ assets: 2, meters: 2, schedules: 1, minimums: 1 });
  expect(await copy(second.assetId)).toEqual({ assets: 0, meters: 0, schedules: 0, minimums: 0 });
  const withinId = second.assetId;
  expect(await admin.all(assets.list, { parentId: withinId })).toMatchObject([
    {
      code: `${second.vessel.code}-ME`,
      name: `Engine of ${second.vessel.name}`,
      modelId: model.id,
      serial: null,
      componentCount: 1,
    },
  ]);
  expect(await admin.all(pmSchedules.list, { withinId })).toMatchObject([
    { nextDueReading: '500', meterLifetime: '0', warehouseId: second.store.id },
  ]);
  expect(await admin.all(stockLevels.list, { warehouseId: second.store.id })).toMatchObject([
    { minimum: '3', critical: true },
  ]);

  const storeless = await admin.call(vessels.create, { code: 'BARE', name: 'Bare', type: 'tug' });
  await expect(copy(storeless.assetId)).rejects.toEqual(refusal('no-store'));
  expect(await admin.all(assets.list, { parentId: storeless.assetId })).toEqual([]);
});

test('parts are forecast from the rate of use, less stock and orders, with the day to order by', async () => {
  const [item, { store: warehouse, assetId }] = [await given.item(), await ship()];
  await admin.call(items.update, { id: item.id, leadDays: 21 });
  const meter = await shop.hourMeter({ assetId });
  await shop.reads(meter, '0', 240);
  await shop.reads(meter, '100');
  // At 10 hours a day, it falls due in 15, 40, 65 and 90 days.
  const schedule = await shop.service(meter, '250', {
    warehouseId: warehouse.id,
    parts: [{ itemId: item.id, quantity: '3' }],
  });
  await admin.opens({ item, warehouse }, '4', '10');
  await given.submittedOrder({ item, warehouse, quantity: '3' });

  const figures = { needed: '12', inStock: '4', onOrder: '3', short: '5', shortOn: inDays(65), orderBy: inDays(44) };
  const forecast = () => admin.all(sparesReports.forecast, { vesselAssetId: assetId });
  expect(await forecast()).toMatchObject([figures]);

  await shop.withPartsSettled(await admin.call(pmSchedules.raise, { id: schedule.id }));
  expect(await forecast()).toMatchObject([figures]);

  const lines = [{ itemId: item.id, unitPrice: '9', leadDays: 5 }];
  await admin.call(priceLists.create, { vendorId: (await given.vendor()).id, name: 'Quick', lines });
  expect(await forecast()).toMatchObject([{ leadDays: 5, orderBy: inDays(60) }]);
});

test('a page may use the camera, and nothing else', async () => {
  const { headers } = await fetch(`${given.product.url}/api/docs`);
  expect(headers.get('permissions-policy')).toMatch(/^camera=\(self\), microphone=\(\), geolocation=\(\)/);
});

test("a maker's number that only a model lists finds the item, and goes to vendors with the machine", async () => {
  const [{ store, assetId }, [seal], vendor] = [await ship(), await parts(1), await given.vendor()];
  const listed = (makerNumber) => [{ itemId: seal.id, position: '14', makerNumber, quantity: '1' }];
  const finds = (q, ids) =>
    eventually(async () => expect((await admin.all(items.list, { q })).map(({ id }) => id)).toEqual(ids));
  const model = await modelOf(listed('998-0540'));
  await finds('998-0540', [seal.id]);
  await admin.call(equipmentModels.update, { id: model.id, maker: 'Desmi', type: 'SA 50', parts: listed('998-0450') });
  await finds('998-0450', [seal.id]);
  await finds('998-0540', []);

  const draft = { code: 'FIREPUMP', name: 'Fire pump', parentId: assetId, modelId: model.id, serial: '88123' };
  const pump = await admin.call(assets.create, draft);
  const need = { warehouseId: store.id, assetId: pump.id, lines: [{ itemId: seal.id, quantity: '1' }] };
  const requisitionIds = [(await admin.call(requisitions.create, need)).id];
  const { id, lines } = await admin.call(quoteRequests.create, { requisitionIds, vendorIds: [vendor.id] });
  const told = { makerPartNumber: '998-0450', detail: 'For Desmi SA 50, serial 88123, position 14' };
  expect(lines).toMatchObject([told]);
  expect(await admin.call(quoteRequests.update, { id, lines })).toMatchObject({ lines: [told] });
  await admin.call(quoteRequests.send, { id, recipients: [{ vendorId: vendor.id, to: 'seals@example.com' }] });
  const { text } = await Mailbox.of(given.product).awaited('seals@example.com');
  for (const words of Object.values(told)) expect(text).toContain(words);

  await admin.call(equipmentModels.update, { id: model.id, parts: [] });
  await finds('998-0450', []);
});
