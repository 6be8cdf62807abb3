import { read, valuesOf } from './import-file.fixture';

const clean = [
  { warehouseCode: '01', itemCode: 'Seal 2"', quantity: '1200', unitCost: '151.97' },
  { warehouseCode: '01', itemCode: 'Öl', quantity: '0.5', unitCost: '1.234' },
];

test.each([
  ['commas', 'Warehouse,Item,Quantity,Unit cost\n01,"Seal 2""",1200,151.97\n01,Öl,0.5,1.234'],
  ['a bare quote', 'Warehouse,Item,Quantity,Unit cost\n01,Seal 2",1200,151.97\n01,Öl,.5,1.234\n'],
  ['exponents', 'Warehouse,Item,Quantity,Unit cost\n01,Seal 2",1.200E+03,1.5197e2\n01,Öl,5e-01,1.234'],
  ['thousands separators', 'Warehouse,Item,Quantity,Unit cost\n01,Seal 2","1,200",151.97\n01,Öl,0.50,1.234'],
  ['semicolons and decimal commas', 'Warehouse;Item;Quantity;Unit cost\n01;Seal 2";1.200;151,97\n01;Öl;0,5;1,234'],
  [
    'tabs, a mark and CRLF',
    '\ufeffWarehouse\tItem\tQuantity\tUnit cost\r\n01\tSeal 2"\t1 200\t151.97\r\n01\tÖl\t0.5\t1.234',
  ],
  ['other headers', ' UNIT_COST , qty,item code,warehouse,\n151.97, 1200, Seal 2", 01,\n1.234,0.5,Öl,01,'],
  [
    'a title and empty rows',
    'Stock, May\n\nWarehouse,Item,Quantity,Unit cost\n01,Seal 2",1200,151.97\n,,,\n01,Öl,0.5,1.234\n\n',
  ],
])('a file with %s reads as the clean one', async (_case, file) => {
  expect(await valuesOf(file)).toEqual(clean);
});

test('an empty cell between tabs stays in its column', async () => {
  const { errors } = await read('Warehouse\tItem\tQuantity\tUnit cost\n01\tA\t\t5');
  expect(errors).toEqual([{ row: 2, column: 'Quantity', message: 'Required' }]);
});

test.each(['1,234', '1.234'])('%s alone is ambiguous until the decimal mark is stated', async (cost) => {
  const file = `Warehouse;Item;Quantity;Unit cost\n01;A;1;${cost}`;

  expect(await read(file)).toMatchObject({
    rows: [],
    code: 'ambiguous-numbers',
    errors: [{ row: 2, column: 'Unit cost' }],
  });
  expect(await valuesOf(file, { decimalMark: 'comma' })).toMatchObject([
    { unitCost: cost === '1,234' ? '1.234' : '1234' },
  ]);
});

test('151,97 never becomes 15197', async () => {
  const file = 'Warehouse;Item;Quantity;Unit cost\n01;A;1;151,97';
  expect(await read(file, { decimalMark: 'point' })).toMatchObject({ rows: [], errors: [{ column: 'Unit cost' }] });
});

test.each([
  ['not-utf-8', Buffer.from('Warehouse,Item,Quantity,Unit cost\n01,Öl,1,1', 'latin1')],
  ['missing-columns', 'Warehouse,Item,Quantity\n01,A,1'],
  ['missing-columns', ''],
  ['repeated-column', 'Warehouse,Item,Quantity,Qty,Unit cost\n01,A,1,2,1'],
  ['unreadable-file', 'Warehouse,Item,Quantity,Unit cost\n01,"A,1,1\n01,B,1,1'],
  ['unreadable-file', 'PK\x03\x04 but no workbook'],
  ['too-many-rows', `Warehouse,Item,Quantity,Unit cost\n${'1,A,1,1\n'.repeat(100_001)}`],
])('a file is refused as %s', async (code, file) => {
  await expect(read(file)).rejects.toMatchObject({ code });
});
