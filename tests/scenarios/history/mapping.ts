import {
  importHistory,
  pastPriceImport,
  purchaseOrderImport,
  purchaseOrders,
  siteImport,
  sites,
  vendorImport,
  workHistoryImport,
  workOrders,
} from '@fairlead/contracts';
import { Workbook } from 'exceljs';
import { admin, given, shop } from './set-up';

async function columnsOf(kind, body) {
  const headers = { 'content-type': 'text/csv' };
  return (await admin.fetch(kind.match.path, { method: 'POST', headers, body })).json();
}

async function rowsToMend(service, id) {
  const file = Buffer.from(await (await admin.send(importHistory(service).rowsToMend, { id })).arrayBuffer());
  const workbook = await new Workbook().xlsx.load(file);
  return {
    workbook,
    rows: workbook.worksheets[0]
      .getSheetValues()
      .slice(1)
      .map((row) => row.slice(1)),
  };
}

test('a mapping is remembered for the same headers once it has been imported', async () => {
  const file = 'Kürzel;Bezeichnung;Intern\nHH;Hamburg;x';
  await admin.import(siteImport, file, { columns: 'name,code,', dryRun: true });
  expect((await columnsOf(siteImport, file)).remembered).toBeUndefined();

  await admin.import(siteImport, file, { columns: 'code,name,' });
  expect(await columnsOf(siteImport, 'kürzel,bezeichnung,intern\nHB,Bremen,')).toMatchObject({
    remembered: { values: [] },
    columns: [{ field: 'code', guessed: false }, { field: 'name' }, { field: null }],
  });
  expect((await columnsOf(vendorImport, file)).remembered).toBeUndefined();
});

test('unknown codes and words are named, and are read as they are matched', async () => {
  const asset = await shop.asset();
  const file = [
    'Number,Asset,Title,Completed on,Kind',
    'U1,Old pump,Seal,2020-05-14,',
    'U2,OLD PUMP,Seal,2020-05-15,',
    'U3,Old pump,Seal,2020-05-16,Breakdown',
  ].join('\n');
  const refusal = await admin.fetch('/imports/work-history', {
    method: 'POST',
    headers: { 'content-type': 'text/csv' },
    body: file,
  });
  expect((await refusal.json()).unknownValues).toEqual([
    { field: 'kind', value: 'Breakdown', rows: 1, choices: ['preventive', 'corrective', 'inspection'] },
    { field: 'assetCode', value: 'Old pump', rows: 2, noun: 'asset' },
  ]);

  const values = JSON.stringify([
    ['assetCode', 'old pump', asset.code],
    ['kind', 'Breakdown', 'corrective'],
  ]);
  expect((await admin.import(workHistoryImport, file, { values })).warnings).toContain(
    'Kind "Breakdown" is read as corrective.',
  );
  expect(await admin.all(workOrders.list, { assetId: asset.id, kind: 'corrective' })).toMatchObject([{ number: 'U3' }]);
  await expect(admin.import(workHistoryImport, file, { values: '{' })).rejects.toMatchObject({ code: 'bad-values' });
});

test('a name is read as its code, unless it is a code, is shared, or is out of reach', async () => {
  const long = 'Emergency fire pump in the forward engine room';
  const pump = await shop.asset({ name: long });
  const [coded, winch] = [await shop.asset({ code: 'DAVIT' }), await shop.asset({ name: 'Aft winch' })];
  for (const name of ['Davit', 'Twin', 'twin']) await shop.asset({ name });
  const fileOf = (...names) =>
    ['Number,Asset,Title,Completed on', ...names.map((name, at) => `NAMED-${at},${name},Seal,2020-05-14`)].join('\n');
  const unknownIn = async (member, ...names) => {
    const request = { method: 'POST', headers: { 'content-type': 'text/csv' }, body: fileOf(...names) };
    return (await (await member.fetch('/imports/work-history', request)).json()).unknownValues;
  };

  expect(await unknownIn(admin, `${long} or so`, 'Twin')).toMatchObject([
    { value: `${long} or so`, noun: 'asset' },
    { value: 'Twin', noun: 'asset' },
  ]);
  const stranger = await given.member('maintainer', [(await given.division()).id]);
  expect(await unknownIn(stranger, 'Aft winch')).toMatchObject([{ value: 'Aft winch' }]);

  const file = fileOf(long, 'Davit', 'AFT WINCH');
  expect((await admin.import(workHistoryImport, file)).warnings).toContain(
    `Asset has names, which are read as their codes: "${long}" is ${pump.code}.`,
  );
  expect(await admin.all(workOrders.list, { q: 'NAMED-', sort: 'number' })).toMatchObject(
    [pump, coded, winch].map(({ id }) => ({ assetId: id })),
  );
  expect(await admin.import(workHistoryImport, file)).toMatchObject({ created: 0, skipped: 3 });
});

test("a name is read as its code in another service's register too", async () => {
  const { item, warehouse } = await given.place();
  await admin.import(vendorImport, 'Code,Name\nBYNAME,Known by name');
  const line = `BY-NAME,Known by name,${warehouse.name},${item.code},1,5`;
  await admin.import(purchaseOrderImport, `Order,Vendor,Warehouse,Item,Quantity,Unit price\n${line}`);
  expect(await admin.all(purchaseOrders.list, { q: 'BY-NAME' })).toMatchObject([
    { vendorName: 'Known by name', warehouseId: warehouse.id },
  ]);
});

test("other systems' usual headers are guessed", async () => {
  const guessesFor = async (kind, headers) =>
    (await columnsOf(kind, `${headers}\n1`)).columns.map(({ field }) => field);
  expect(await guessesFor(workHistoryImport, 'Number,Job type,Remarks,Performed by,Down time (h)')).toEqual([
    'number',
    'kind',
    'findings',
    'doneBy',
    'downtimeHours',
  ]);
  expect(await guessesFor(pastPriceImport, 'Item,Price,Qty,UoM')).toEqual([
    'itemCode',
    'unitPrice',
    'quantity',
    'unitCode',
  ]);
});

test('refused rows are left out, and come back as a workbook that imports once it is mended', async () => {
  const result = await admin.import(siteImport, 'Code;Name\nS1;Kept\n007;\nS3;Kept too', { skipRefusedRows: true });
  expect(result).toMatchObject({ created: 2, leftOut: { rows: 1 } });
  const { workbook, rows } = await rowsToMend('assets', result.leftOut.importId);
  expect(rows).toEqual([
    ['What is wrong', 'Code', 'Name'],
    ['Name: Required', '007'],
  ]);

  workbook.worksheets[0].getCell('C2').value = 'Mended';
  expect(await admin.import(siteImport, Buffer.from(await workbook.xlsx.writeBuffer()))).toMatchObject({
    created: 1,
    ignoredColumns: [],
  });
  expect(await admin.all(sites.list, { code: '007' })).toMatchObject([{ name: 'Mended' }]);
  const colleague = await given.member('auditor');
  expect((await colleague.send(importHistory('assets').rowsToMend, { id: result.leftOut.importId })).status).toBe(404);
});

test('an order is left out whole when one of its lines is refused', async () => {
  const { item, warehouse } = await given.place();
  await admin.import(vendorImport, 'Code,Name\nWHOLE,Whole');
  const line = (order, quantity) => `${order},WHOLE,${warehouse.code},${item.code},${quantity},5`;
  const file = [
    'Order,Vendor,Warehouse,Item,Quantity,Unit price',
    line('HALF', 1),
    line('HALF', 'many'),
    line('SOUND', 2),
  ].join('\n');

  const { created, leftOut } = await admin.import(purchaseOrderImport, file, { skipRefusedRows: true });
  expect([created, leftOut.rows, await admin.all(purchaseOrders.list, { q: 'HALF' })]).toEqual([1, 2, []]);
  expect((await rowsToMend('purchasing', leftOut.importId)).rows.map((row) => row[1])).toEqual([
    'Order',
    'HALF',
    'HALF',
  ]);
});
