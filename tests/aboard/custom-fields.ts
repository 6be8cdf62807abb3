import { customFields, requisitions, workOrders } from '@fairlead/contracts';
import { BareDevice } from './bare-device';
import { admin, vesselInService } from './set-up';

const add = (recordType, label, more = {}) =>
  admin.call(customFields.create, { recordType, type: 'text', label, ...more });

test('custom values are entered and found with no link, and merged one by one ashore', async () => {
  const { master, engine } = await vesselInService();
  const fields = [
    await add('work-order', 'Yard'),
    await add('work-order', 'Class item'),
    await add('work-order', 'Frame'),
  ];
  const custom = { yard: 'Harlingen', class_item: 'A1', frame: '12' };
  const { id } = await admin.call(workOrders.create, { assetId: engine.id, title: 'Weld', custom });
  const ship = await BareDevice.of(master);

  await ship.does(workOrders.update, { id, custom: { yard: 'Urk', frame: null } });
  expect(ship.reads(workOrders.get, { id }).custom).toEqual({ yard: 'Urk', class_item: 'A1' });
  expect(ship.reads(workOrders.list, { 'custom.yard': 'urk' }).items).toMatchObject([{ id }]);
  expect(ship.reads(workOrders.list, { 'custom.yard': 'Harlingen' }).items).toEqual([]);
  expect(ship.reads(workOrders.list, { q: 'urk' }).items).toMatchObject([{ id }]);
  await admin.call(workOrders.update, { id, custom: { class_item: 'B2' } });
  await ship.synchronise();
  expect((await admin.call(workOrders.get, { id })).custom).toEqual({ yard: 'Urk', class_item: 'B2' });

  await ship.does(workOrders.update, { id, custom: { class_item: 'Aboard' } });
  await admin.call(workOrders.update, { id, custom: { class_item: 'Ashore' } });
  await ship.synchronise();
  expect(ship.unsent).toMatchObject([
    { conflict: { fields: [{ label: 'Class item', aboard: 'Aboard', ashore: 'Ashore' }] } },
  ]);
  for (const field of fields) await admin.call(customFields.retire, { id: field.id });
});

test('a value that was entered before its field was retired still arrives', async () => {
  const { master, place } = await vesselInService();
  const field = await add('requisition', 'Crates', { type: 'number' });
  const ship = await BareDevice.of(master);
  const draft = { warehouseId: place.warehouse.id, lines: [{ itemId: place.item.id, quantity: '1' }] };

  await expect(ship.does(requisitions.create, { ...draft, custom: { crates: 'two' } })).rejects.toMatchObject({
    status: 400,
  });
  const { id } = await ship.does(requisitions.create, { ...draft, custom: { crates: '2' } });
  await admin.call(customFields.retire, { id: field.id });
  await ship.synchronise();
  expect((await admin.call(requisitions.get, { id })).custom).toEqual({ crates: '2' });
});
