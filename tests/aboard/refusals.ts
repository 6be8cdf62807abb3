import {
  aboardDevices,
  assets,
  documents,
  goodsReceipts,
  jobLogs,
  meters,
  readiness,
  stockAdjustments,
  stockCounts,
  stockIssues,
  users,
  workOrders,
} from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { BareDevice } from './bare-device';
import { admin, given, issueOf, shop, vesselInService } from './set-up';

const statesOf = ({ device }) => device.queue.map(({ step, heldBy }) => (heldBy ? 'held' : step.state));

async function counts(ship, { item, warehouse }, countedQuantity) {
  const { id } = await ship.does(stockCounts.create, { warehouseId: warehouse.id, itemIds: [item.id] });
  await ship.does(stockCounts.record, { id, lines: [{ itemId: item.id, countedQuantity }] });
  await ship.does(stockCounts.post, { id });
}

test('a refusal holds back what depends on it, and nothing else', async () => {
  const { master, engine, meter, place } = await vesselInService();
  const order = await admin.call(workOrders.create, { assetId: engine.id, title: 'Change the oil' });
  const ship = await BareDevice.of(master);
  await ship.does(workOrders.start, { id: order.id });
  await ship.does(stockIssues.post, issueOf(place, '8'));
  await ship.does(workOrders.complete, { id: order.id, findings: 'Black as tar' });
  await ship.does(meters.read, { id: meter.id, value: '120' });
  await admin.call(workOrders.cancel, { id: order.id, reason: 'The engine is to be replaced' });
  await admin.issues(place, '5');
  await ship.synchronise();

  expect(ship.device.queue.map(({ step, heldBy }) => [step.state, step.problem?.code, Boolean(heldBy)])).toEqual([
    ['refused', 'wrong-state', false],
    ['refused', 'insufficient-stock', false],
    ['waiting', undefined, true],
    ['sent', undefined, false],
  ]);
  expect(await admin.all(aboardDevices.list, { aboardId: order.aboardId })).toMatchObject([{ refused: 2, waiting: 1 }]);

  await admin.call(stockAdjustments.post, { ...issueOf(place, '3'), reason: 'found' });
  await ship.device.sendAgain(ship.unsent[1].facts.id);
  await ship.synchronise();
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '0' });
});

test('what shore would refuse by a plain rule is refused aboard at once', async () => {
  const { master, engine, place } = await vesselInService();
  const order = await given.submittedOrder({ ...place, quantity: '10' });
  const ship = await BareDevice.of(master);
  const delivery = { purchaseOrderId: order.id, lines: [{ orderLineId: order.lines[0].id, acceptedQuantity: '6' }] };
  await ship.does(goodsReceipts.post, delivery);
  await expect(ship.does(goodsReceipts.post, delivery)).rejects.toThrow('Only 4 left to receive on line 1');

  const { id } = await ship.does(workOrders.reportDefect, { assetId: engine.id, title: 'It leaks' });
  const parts = [{ itemId: place.item.id, quantity: '1' }];
  await expect(ship.does(workOrders.update, { id, parts })).rejects.toMatchObject({ code: 'warehouse-required' });
  expect(ship.unsent).toHaveLength(2);
});

test('a step of someone whose access was withdrawn is refused, and kept', async () => {
  const { master, place } = await vesselInService();
  const ship = await BareDevice.of(master);
  await ship.does(stockIssues.post, issueOf(place, '2'));
  await admin.call(users.update, { id: master.id, roles: ['crewing'] });
  await ship.synchronise();
  expect(ship.unsent).toMatchObject([
    { state: 'refused', problem: { status: 403 }, facts: { input: issueOf(place, '2') } },
  ]);
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '10' });
});

test('a count is not posted before a refused issue of what it counted, so that is taken once', async () => {
  const { master, place } = await vesselInService();
  const other = { ...place, item: await given.item() };
  await admin.opens(other, '5', '4', inDays(-5));
  const ship = await BareDevice.of(master);
  await ship.does(stockIssues.post, issueOf(place, '30'));
  await counts(ship, place, '7');
  await counts(ship, other, '4');
  await ship.synchronise();
  expect(statesOf(ship)).toEqual(['refused', 'sent', 'sent', 'held', 'sent', 'sent', 'sent']);

  const replaces = ship.unsent[0].facts.id;
  await ship.device.record(stockIssues.post, issueOf(place, '3'), { intention: 'mended', replaces });
  await ship.synchronise();
  expect(ship.unsent).toEqual([]);
  expect([await admin.stockOf(place), await admin.stockOf(other)]).toMatchObject([{ onHand: '7' }, { onHand: '4' }]);
});

test("an issue that arrives after a colleague's later count of the same day is not taken twice", async () => {
  const { master, place } = await vesselInService();
  const [phone, tablet] = [await BareDevice.of(master), await BareDevice.of(master)];
  await phone.does(stockIssues.post, issueOf(place, '3'));
  await tablet.synchronise();
  await counts(tablet, place, '7');
  await tablet.synchronise();
  await phone.synchronise();
  expect(phone.unsent).toMatchObject([{ state: 'refused', problem: { code: 'before-count' } }]);
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '7' });
});

test("a day's log that shore began too is merged into that, and later steps follow it", async () => {
  const { master, vessel } = await vesselInService();
  const day = { assetId: vessel.assetId, date: inDays(-1) };
  const ship = await BareDevice.of(master);
  const activities = [{ from: '00:00', to: '24:00', activity: 'standby' }];
  const { id } = await ship.does(jobLogs.create, { ...day, activities, weather: 'Fog', windForce: 2 });
  await ship.does(jobLogs.submit, { id });
  const ashore = await admin.call(jobLogs.create, { ...day, weather: 'Clear', passengers: 4 });
  await ship.synchronise();
  expect(statesOf(ship)).toEqual(['refused', 'held']);
  expect(ship.unsent[0].conflict.fields).toEqual([{ label: 'Weather', aboard: 'Fog', ashore: 'Clear' }]);

  await ship.device.sendAgain(ship.unsent[0].facts.id, 'aboard');
  await ship.synchronise();
  expect(ship.unsent).toEqual([]);
  expect(await admin.all(jobLogs.list, { assetId: vessel.assetId })).toHaveLength(1);
  expect(await admin.call(jobLogs.get, ashore)).toMatchObject({
    ...{ status: 'submitted', weather: 'Fog', windForce: 2, passengers: 4 },
    activities: [{ activity: 'standby', minutes: 1440 }],
  });
});

test('the records of a refused step are marked until it is seen to', async () => {
  const { master, engine } = await vesselInService();
  const { id } = await admin.call(workOrders.create, { assetId: engine.id, title: 'Change the oil' });
  const ship = await BareDevice.of(master);
  await ship.does(workOrders.start, { id });
  await admin.call(workOrders.cancel, { id, reason: 'The engine is to be replaced' });
  await ship.synchronise();
  expect([...ship.device.refusedKeys]).toEqual([id]);
  await ship.device.discard(ship.unsent[0].facts.id);
  expect([...ship.device.refusedKeys]).toEqual([]);
});

test('a defect that is discarded takes its photo and its completion along, and nothing else', async () => {
  const { master, engine, meter } = await vesselInService();
  const ship = await BareDevice.of(master);
  const { id } = await ship.does(workOrders.reportDefect, { assetId: engine.id, title: 'It leaks' });
  await ship.does(documents.create, { recordId: id, fileName: 'leak.bin' }, new Blob(['oil']));
  await ship.does(meters.read, { id: meter.id, value: '120' });
  const at = new Date(Date.now() - 3_600_000).toISOString();
  await expect(ship.does(workOrders.complete, { id, at })).rejects.toMatchObject({ code: 'before-raised' });
  await ship.does(workOrders.complete, { id });
  await ship.device.discard(ship.unsent[0].facts.id);
  expect(ship.unsent.map(({ facts }) => facts.subject)).toEqual([meters.read.subject]);
});

test('an urgent defect that shore refuses still stops her aboard, until it is discarded', async () => {
  const { master, vessel } = await vesselInService();
  const pump = await shop.asset({ parentId: vessel.assetId, criticality: 'critical' });
  const ship = await BareDevice.of(master);
  const reasons = () => ship.reads(readiness.ofVessel, { id: vessel.id }).reasons.map(({ code }) => code);
  await ship.does(workOrders.reportDefect, { assetId: pump.id, title: 'It has seized', priority: 'urgent' });
  expect(reasons()).toEqual(['critical-defect']);

  await admin.call(assets.retire, { id: pump.id, reason: 'Landed for good' });
  await ship.synchronise();
  expect(statesOf(ship)).toEqual(['refused']);
  expect(reasons()).toEqual(['stop-not-sent']);

  await ship.device.discard(ship.unsent[0].facts.id);
  expect(reasons()).toEqual([]);
});
