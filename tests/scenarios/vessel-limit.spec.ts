import {
  alarmRules,
  apiKeys,
  assets,
  devices,
  documents,
  expiries,
  goodsReceipts,
  insurancePolicies,
  items,
  lots,
  meters,
  periodLock,
  pmSchedules,
  purchaseOrders,
  purchasePrices,
  recordSearch,
  requisitions,
  scrapApprovalRules,
  scrapRequests,
  stock,
  stockCounts,
  stockIssues,
  stockTransfers,
  users,
  vendorReturns,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import { Company, eventually, type Member, Stores } from '@fairlead/testing';

let given: Company;
let master: Member;
let own, other;

/** A vessel with one record of each kind, by the group of operations that lists it. */
async function vessel(code) {
  const { admin } = given;
  const ship = await admin.call(assets.create, { code, name: code, kind: 'vessel' });
  const engine = await admin.call(assets.create, { code: `${code}-ME`, name: `${code} engine`, parentId: ship.id });
  const assetId = engine.id;
  const warehouse = await admin.call(warehouses.create, { code, name: `${code} store`, assetId });
  const place = { warehouse, item: await given.item() };
  const lines = [{ itemId: place.item.id, quantity: '1' }];
  const order = await given.submittedOrder({ ...place, quantity: '10', unitPrice: '5' });
  const device = await admin.call(devices.create, { code, name: `${code} logger`, assetId });
  const cover = { number: code, insurer: 'Mutual', kind: 'other', startsOn: '2020-01-01', endsOn: '2090-01-01' };
  const watch = { name: `${code} is silent`, condition: { kind: 'silence', seconds: 86_400 } };

  const records = new Map([
    [assets, engine],
    [warehouses, warehouse],
    [purchaseOrders, order],
    [goodsReceipts, await admin.receives(order, '6')],
    [stockIssues, await admin.issues(place, '1')],
    [scrapRequests, await admin.call(scrapRequests.create, { warehouseId: warehouse.id, reason: 'Rust', lines })],
    [stockCounts, await admin.call(stockCounts.create, { warehouseId: warehouse.id })],
    [requisitions, await admin.call(requisitions.create, { warehouseId: warehouse.id, lines })],
    [meters, await admin.call(meters.create, { assetId, name: 'Hours', unit: 'h' })],
    [workOrders, await admin.call(workOrders.reportDefect, { assetId, title: 'Leak' })],
    [
      pmSchedules,
      await admin.call(pmSchedules.create, { assetId, title: 'Oil', mode: 'fixed', every: { count: 9, unit: 'year' } }),
    ],
    [insurancePolicies, await admin.call(insurancePolicies.create, { ...cover, assetIds: [ship.id] })],
    [devices, device],
    [alarmRules, await admin.call(alarmRules.create, { ...watch, deviceId: device.id })],
    [documents, await admin.upload(documents.create, { fileName: `${code}.pdf`, recordId: assetId }, '%PDF')],
  ]);
  return { ship, engine, place, order, records };
}

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  await given.admin.call(scrapApprovalRules.create, { from: '0', levels: [] });
  [own, other] = [await vessel('OWN'), await vessel('SISTER')];
  master = await given.member('master', [], [own.ship.id]);
});
afterAll(() => given.close());

test("a master lists and opens his own vessel's records in every area, and no other's", async () => {
  for (const [group, mine] of own.records) {
    const theirs = other.records.get(group);
    await eventually(async () => {
      const listed = (await master.all(group.list, {})).map(({ id }) => id);
      const opened = [await master.send(group.get, { id: mine.id }), await master.send(group.get, { id: theirs.id })];
      expect([
        group.list.path,
        listed.includes(mine.id),
        listed.includes(theirs.id),
        ...opened.map(({ status }) => status),
      ]).toEqual([group.list.path, true, false, 200, 404]);
    });
  }

  expect((await master.call(stock.balances, {})).totals).toMatchObject({ onHand: '4', value: '20.00' });
  expect(await master.all(purchasePrices.list, {})).toMatchObject([{ orderId: own.order.id }]);
  expect(await master.all(expiries.list, { from: '2090-01-01', to: '2090-01-01' })).toHaveLength(1);
  const found = async (q) => (await master.call(recordSearch.find, { q })).total;
  expect([await found('OWN engine'), await found('SISTER')]).toEqual([4, 0]);
  expect(await master.all(items.list, {})).toHaveLength(2);
});

test("her engineer receives, issues and counts her stock, and can't post to another store", async () => {
  const engineer = await given.member('maintainer', [], [own.ship.id]);
  const ashore = { ...own.place, warehouse: await given.warehouse() };
  await given.admin.opens(ashore, '3', '5');
  const transfer = await new Stores(given, given.admin).transfers(ashore, own.place, '3', { inTransit: true });

  await engineer.receives(own.order, '4');
  expect(await engineer.call(stockTransfers.receive, { id: transfer.id })).toMatchObject({ status: 'received' });
  expect(await engineer.issues(own.place, '2')).toMatchObject({ value: '10.00' });
  const { id } = await engineer.call(stockCounts.create, { warehouseId: own.place.warehouse.id });
  await engineer.call(stockCounts.record, { id, lines: [{ itemId: own.place.item.id, countedQuantity: '8' }] });
  expect(await engineer.call(stockCounts.post, { id })).toMatchObject({ value: '-5.00' });

  await expect(engineer.receives(other.order, '1')).rejects.toMatchObject({ status: 404 });
  for (const place of [other.place, ashore]) {
    await expect(engineer.issues(place, '1')).rejects.toMatchObject({ errors: [{ path: 'warehouseId' }] });
  }
  expect(await given.admin.stockOf(other.place)).toMatchObject({ onHand: '4' });
});

test('her storekeeper takes back a return for replacement', async () => {
  const { ship, records } = await vessel('RETURNING');
  const storekeeper = await given.member('storekeeper', [], [ship.id]);
  const receipt = records.get(goodsReceipts);
  const { id } = await storekeeper.call(vendorReturns.post, {
    goodsReceiptId: receipt.id,
    outcome: 'replacement',
    reason: 'Cracked',
    lines: [{ receiptLineId: receipt.lines[0].id, quantity: '1' }],
  });

  expect(await storekeeper.call(vendorReturns.reverse, { id, reason: 'Sound' })).toMatchObject({ reversed: true });
});

test('what is delivered ashore for a vessel stays hers when it goes to another shore store', async () => {
  const { ship, engine, order } = await vessel('WAITING');
  const [quay, shed] = [await given.warehouse(), await given.warehouse()];
  const hers = await given.member('master', [], [ship.id]);
  const lines = [{ description: 'Gasket', quantity: '1', unitPrice: '9' }];
  const draft = { vendorId: order.vendorId, warehouseId: quay.id, assetId: engine.id, lines };

  for (const group of [purchaseOrders, requisitions]) {
    const { id } = await given.admin.call(group.create, draft);
    await given.admin.call(group.update, { id, warehouseId: shed.id });
    expect(await hers.call(group.get, { id })).toMatchObject({ warehouseId: shed.id, assetId: engine.id });
  }
});

test('an engine that moves to another vessel takes its records, its store and its device along', async () => {
  const moving = await vessel('SPARE');
  const item = await given.admin.call(items.update, { id: (await given.item()).id, tracking: 'lot' });
  await new Stores(given, given.admin).opensLots({ ...moving.place, item }, [['L1', null, '2']]);
  const engineer = await given.member('maintainer', [], [other.ship.id]);

  await given.admin.call(assets.update, { id: moving.engine.id, parentId: other.ship.id });

  await eventually(async () => {
    for (const group of [assets, meters, workOrders, warehouses, devices, documents]) {
      await engineer.call(group.get, { id: moving.records.get(group).id });
    }
    const [lot] = await engineer.all(lots.list, { itemId: item.id });
    expect(await engineer.call(lots.get, { id: lot.id })).toMatchObject({ onHand: '2' });
  });
  expect((await engineer.send(purchaseOrders.get, { id: moving.order.id })).status).toBe(404);
});

test('an administrator of one vessel makes nothing beyond it, and no account or key that would see more', async () => {
  const limited = await given.member('admin', [], [own.ship.id]);
  const named = { code: 'NEW', name: 'New' };
  const beyond = [
    [assets.create, named],
    [assets.create, { ...named, kind: 'vessel' }],
    [assets.update, { id: own.engine.id, parentId: null }],
    [warehouses.create, named],
    [devices.create, named],
    [users.update, { id: limited.id, vesselAssetIds: [] }],
    [apiKeys.create, { name: 'Key', role: 'buyer', expiresOn: '2090-01-01' }],
    [periodLock.lock, { through: '2020-01-01' }],
    [expiries.setReminders, { days: [1] }],
  ];
  for (const [operation, input] of beyond) {
    expect([operation.subject, (await limited.send(operation, input)).status]).toEqual([operation.subject, 403]);
  }
  expect(await limited.call(assets.create, { ...named, parentId: own.engine.id })).toMatchObject({ code: 'NEW' });

  await expect(given.member('master', [], [own.engine.id])).rejects.toMatchObject({
    errors: [{ path: 'vesselAssetIds' }],
  });
  await expect(
    given.admin.call(users.update, { id: given.admin.id, vesselAssetIds: [own.ship.id] }),
  ).rejects.toMatchObject({ code: 'last-administrator' });
});
