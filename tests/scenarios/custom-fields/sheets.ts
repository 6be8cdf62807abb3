import {
  assetImport,
  importHistory,
  importKinds,
  workOrders,
  assets,
  crew,
  crewImport,
  customFields,
  invoiceImport,
  invoices,
  itemImport,
  items,
  purchaseOrderImport,
  purchaseOrders,
  vendorImport,
  vendors,
  vesselImport,
  vessels,
  workHistoryImport,
  workOrders,
} from '@fairlead/contracts';
import { Accounts, eventually, Workshop } from '@fairlead/testing';
import { admin, field, given, refusalOf } from './set-up';

const linesAt = async (path) => (await (await admin.fetch(path)).text()).trim().split('\r\n');

test('an import matches labels and reads cells as people type them, and its export comes back unchanged', async () => {
  const { key: rate } = await field('vendor', 'number', { label: 'Day rate' });
  const { key: due } = await field('vendor', 'date', { label: 'Vetted until' });
  const { key: local } = await field('vendor', 'yes-no', { label: 'Local' });
  const { key: note } = await field('vendor', 'text', { label: 'Remark' });
  const { id: fieldId, key: tier } = await field('vendor', 'choice', { label: 'Tier', choices: ['Gold', 'Tin'] });
  const stored = () => admin.all(vendors.list, { q: 'SHEET-' });

  const file = `Code;Name;day rate;VETTED UNTIL;Local;Tier;Remark
SHEET-1;One;1.250,50;31-12-2030;y;tin;=1+1
SHEET-2;Two;;;;;`;
  expect(await admin.import(vendorImport, file, { dryRun: true })).toMatchObject({ created: 2, ignoredColumns: [] });
  await admin.import(vendorImport, file);
  const imported = await stored();
  const custom = { [rate]: '1250.5', [due]: '2030-12-31', [local]: true, [tier]: 'Tin', [note]: '=1+1' };
  expect(imported.map((vendor) => vendor.custom)).toEqual([custom, {}]);

  await admin.call(customFields.update, { id: fieldId, choices: ['Gold'] });
  const exported = await linesAt('/vendors?q=SHEET-&format=csv');
  expect(exported[0]).toMatch(/,Day rate,Vetted until,Local,Remark,Tier$/);
  expect(exported[1]).toMatch(/,1250.5,2030-12-31,Yes,'=1\+1,Tin$/);
  expect((await linesAt('/imports/vendors/template'))[0]).toMatch(/,Remark,Tier$/);
  await admin.import(vendorImport, exported.join('\n'));
  expect(await stored()).toEqual(imported);

  await admin.import(vendorImport, 'Code,Name,Day rate\nSHEET-1,One,');
  expect((await stored())[0].custom).toEqual({ ...custom, [rate]: undefined });
  expect(await refusalOf(admin.import(vendorImport, 'Code,Name,Tier,Day rate\nSHEET-2,Two,Lead,x'))).toMatchObject({
    errors: [
      { row: 2, column: 'Day rate' },
      { row: 2, column: 'Tier', message: 'Choose Gold' },
    ],
  });
  expect(await refusalOf(admin.import(vendorImport, 'Code,Name,Tier\nSHEET-2,Two,Tin'))).toMatchObject({
    errors: [{ row: 2, column: 'Tier' }],
  });
});

test("past work's custom value is corrected by its row, and a word that is no choice can be matched", async () => {
  const { key, label } = await field('work-order', 'choice', { choices: ['Yard', 'Crew'] });
  const { code } = await new Workshop(given).asset({ code: 'PAST' });
  const fileWith = (word) => `Number,Asset,Title,Completed on,${label}\nPAST-1,${code},Seal,2020-05-14,${word}`;
  await admin.import(workHistoryImport, fileWith('Yard'));
  expect(await admin.import(workHistoryImport, fileWith('Yard'))).toMatchObject({ updated: 0, skipped: 1 });

  const request = { method: 'POST', headers: { 'content-type': 'text/csv' }, body: fileWith('Own') };
  expect((await (await admin.fetch(workHistoryImport.upload.path, request)).json()).unknownValues).toEqual([
    { field: `custom.${key}`, value: 'Own', rows: 1, choices: ['Yard', 'Crew'] },
  ]);
  const values = JSON.stringify([[`custom.${key}`, 'Own', 'Crew']]);
  expect(await admin.import(workHistoryImport, fileWith('Own'), { values })).toMatchObject({ updated: 1, skipped: 0 });
  expect(await admin.all(workOrders.list, { q: 'PAST-1' })).toMatchObject([{ custom: { [key]: 'Crew' } }]);
});

test('the other imports take custom columns too', async () => {
  const [{ item, warehouse }, vendor] = [await given.place(), await given.vendor()];
  const customer = await new Accounts(admin).customer();
  const asset = await new Workshop(given).asset({ code: 'WORKED-ON' });
  const kindNamed = (wanted) => importKinds.find(({ name }) => name === wanted);
  const line = `OLD-1,${vendor.code},${warehouse.code},${item.code},1,5`;
  for (const [type, kind, { list }, header, rows] of [
    ['item', itemImport, items, 'Code,Name,Unit', `IMP-1,Rope,${item.unitCode},Here`],
    ['asset', assetImport, assets, 'Code,Name,Parent', 'IMP-3,Pump,IMP-2,Here\nIMP-2,Engine,,'],
    [
      'work-order',
      kindNamed('work-history'),
      workOrders,
      'Number,Asset,Title,Completed on',
      `OLD-3,${asset.code},Paint,2020-01-01,Here`,
    ],
    ['work-order', kindNamed('open-work'), workOrders, 'Number,Asset,Title', `OLD-4,${asset.code},Weld,Here`],
    ['vessel', vesselImport, vessels, 'Code,Name', 'IMP-4,Tern,Here'],
    ['crew-member', crewImport, crew, 'Code,First name,Last name', 'IMP-5,Sample,Mate,Here'],
    [
      'purchase-order',
      purchaseOrderImport,
      purchaseOrders,
      'Order,Vendor,Warehouse,Item,Quantity,Unit price',
      `${line},\n${line},Here`,
    ],
    ['invoice', invoiceImport, invoices, 'Number,Customer,Date,Balance', `OLD-2,${customer.code},2024-11-28,10,Here`],
  ]) {
    const { key, label } = await field(type, 'text');
    await admin.import(kind, `${header},${label}\n${rows}`);
    expect([type, await admin.all(list, { [`custom.${key}`]: 'Here' })]).toMatchObject([
      type,
      [{ custom: { [key]: 'Here' } }],
    ]);
  }
});

test("undoing an import gives records their earlier values, and keeps a colleague's other one", async () => {
  const [{ key, label }, { key: other }] = [await field('vendor', 'text'), await field('vendor', 'text')];
  const { id, code, name } = await admin.call(vendors.update, {
    id: (await given.vendor()).id,
    custom: { [key]: 'Old' },
  });
  await admin.import(vendorImport, `Code,Name,${label}\n${code},${name},New\nUNDONE,Undone,New`);
  await admin.call(vendors.update, { id, custom: { [other]: 'Since' } });

  const [latest] = (await admin.call(importHistory('purchasing').list, { kind: 'vendors' })).items;
  await admin.call(vendorImport.undo, { id: latest.id });
  await eventually(async () =>
    expect((await admin.call(vendors.get, { id })).custom).toEqual({ [key]: 'Old', [other]: 'Since' }),
  );
  expect(await given.product.sql('SELECT value FROM purchasing.custom_values WHERE key = $1', [key])).toEqual([
    { value: 'Old' },
  ]);
});
