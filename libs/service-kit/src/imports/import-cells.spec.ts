import {
  assetImport,
  crewImport,
  exchangeRateImport,
  shipCertificateImport,
  taxRateImport,
  vendorImport,
  vesselImport,
} from '@fairlead/contracts';
import { Settings } from 'luxon';
import { read, valuesOf } from './import-file.fixture';

describe('a file as Excel saves it', () => {
  const costs = (...cells) =>
    ['Warehouse,Item,Quantity,Unit cost', ...cells.map((cell, at) => `01,A${at},1,"${cell}"`)].join('\n');
  const costsIn = async (...cells) => (await valuesOf(costs(...cells))).map(({ unitCost }) => unitCost);

  beforeAll(() => void (Settings.now = () => Date.parse('2026-06-01T12:00:00Z')));
  afterAll(() => void (Settings.now = Date.now));

  test.each([
    '$1,250.50',
    ' $ 1,250.50 ',
    'US$1,250.50',
    '1,250.50 USD',
    '€ 1.250,50',
    '1 250,50 €',
    '1 250,50 kr',
    "CHF 1'250.50",
  ])('%s is 1250.5, with a note that it is not converted', async (cell) => {
    expect(await read(costs(cell))).toMatchObject({
      rows: [{ values: { unitCost: '1250.5' } }],
      notes: [expect.stringContaining('not converted')],
    });
  });

  test.each(['(1,250.50)', '($1,250.50)', ' $ (1,250.50)', '-$1,250.50', '1,250.50-', '−1,250.50'])(
    '%s is negative',
    async (cell) => {
      expect((await read(costs(cell))).errors).toMatchObject([{ message: expect.stringContaining('zero or more') }]);
    },
  );

  test("an accounting format's dash is zero, and a typed one is not", async () => {
    expect(await costsIn(' $ -   ', ' -   ')).toEqual(['0', '0']);
    expect((await read(costs('-', '12 PCS'))).errors).toHaveLength(2);
  });

  test('two currencies in one column are refused', async () => {
    expect((await read(costs('$1', '€1'))).errors[0].message).toContain('$ and €');
  });

  test('what was worked out in binary is rounded, and what was typed is not', async () => {
    const cells = [
      '0.30000000000000004',
      '1234567.8910000001',
      '99.9999999999998',
      '33.333333333333336',
      '5.68434E-14',
    ];
    expect(await costsIn(...cells)).toEqual(['0.3', '1234567.891', '100', '33.333333', '0']);
    expect(await costsIn('123456789012.123456', '0.1234567')).toEqual(['123456789012.123456']);
    const rates = 'Currency,Date,Rate\nEUR,2026-01-01,0.909090909090909';
    expect(await valuesOf(rates, {}, exchangeRateImport)).toMatchObject([{ rate: '0.9090909091' }]);
  });

  test('a year of two digits is in the past for a birth, and near today for an expiry', async () => {
    const born = await valuesOf(
      'Code,First name,Last name,Born on\nA,A,A,31-Mar-58\nB,B,B,3/31/04\nC,C,C,1 Feb 27',
      {},
      crewImport,
    );
    expect(born.map(({ bornOn }) => bornOn)).toEqual(['1958-03-31', '2004-03-31', '1927-02-01']);

    const file =
      'Warehouse,Item,Quantity,Unit cost,Expires on\nA,A,1,1,31-Mar-26\nA,B,1,1,31.03.58\nA,C,1,1,1/4/99 0:00';
    expect((await valuesOf(file)).map(({ expiresOn }) => expiresOn)).toEqual([
      '2026-03-31',
      '2058-03-31',
      '1999-04-01',
    ]);
  });

  test.each([
    'Total,,300',
    'Total,2 assets,300',
    'Total cost,2,300',
    'TOTAL:,2,"$300.00"',
    ',Grand Total,300',
    'Total (2 assets),,',
    'Pumps Total,,300',
  ])('the row %s is left out, with a note', async (row) => {
    const { rows, notes, errors } = await read(
      `Code,Name,Purchase cost\nA,Pump,100\nB,Fan,200\n${row}`,
      {},
      assetImport,
    );
    expect([rows.length, errors, notes[0]]).toEqual([2, [], 'Row 4 holds totals, and is left out.']);
  });

  test('a row of units is left out, wide digits are digits, and a count of days is a date', async () => {
    const file = 'Code,Name,Purchased on,Purchase cost\n-,,,$\nA,Pump,46115,１２５０．５';
    expect(await read(file, {}, assetImport)).toMatchObject({
      rows: [{ values: { purchasedOn: '2026-04-03', purchaseCost: '1250.5' } }],
      notes: [expect.stringContaining('Row 2 names units'), expect.stringContaining('46115 is 2026-04-03')],
    });
  });

  test('a long number that was saved as 8.71235E+12 has lost its digits, and is refused', async () => {
    const { errors } = await read('Code,Name,Serial number\nA,Pump,8.71235E+12', {}, assetImport);
    expect(errors).toMatchObject([{ row: 2, message: expect.stringContaining('has cut this to 8.71235E+12') }]);
  });

  test('a vendor called Total is a vendor', async () => {
    expect(await valuesOf('Name,Code\nShell,1000\nTotal Marine,1001', {}, vendorImport)).toHaveLength(2);
    expect(await valuesOf('Name,Code\nTotal,1001\nTotal,TOTAL\nFuels Total,1003', {}, vendorImport)).toHaveLength(3);
  });

  test('text that is not UTF-8 is read in the encoding that is named, and never guessed at', async () => {
    const western = Buffer.from('Code,Name\nA,\xd6l \x80 \x93x\x94', 'latin1');
    const unicode = Buffer.from('\ufeffCode\tName\r\nA\tÖl € “x”', 'utf16le');
    for (const [file, encoding] of [
      [western, 'windows-1252'],
      [unicode, 'utf-16le'],
    ]) {
      expect(await valuesOf(file, { encoding }, vendorImport)).toMatchObject([{ name: 'Öl € “x”' }]);
      await expect(read(file, {}, vendorImport)).rejects.toMatchObject({
        code: 'not-utf-8',
        message: expect.stringContaining(encoding),
      });
    }
    await expect(read(western, { encoding: 'runes' })).rejects.toMatchObject({ code: 'unknown-encoding' });
  });
});

describe('dates', () => {
  const readDates = (dates, options = {}) => {
    const file = ['Code;Name;Purchased on', ...dates.map((date, at) => `A${at};Pump;${date}`)].join('\n');
    return read(file, options, assetImport);
  };
  const datesOf = async (dates, options?) =>
    (await readDates(dates, options)).rows.map(({ values }) => values.purchasedOn);

  test.each([
    ['2026-04-03', '2026-12-25'],
    ['2026/04/03', '2026-12-25 00:00:00'],
    ['03/04/2026', '25/12/2026'],
    ['4/3/2026', '12/25/2026'],
    ['3.4.2026', '25.12.2026'],
    ['03-Apr-2026', '25 december 2026'],
    ['April 3, 2026', 'Dec 25 2026'],
  ])('%s and %s in one file are 3 April and 25 December', async (...dates) => {
    expect(await datesOf(dates)).toEqual(['2026-04-03', '2026-12-25']);
  });

  test('03/04/2026 is ambiguous alone, or where the file has both orders, until the order is stated', async () => {
    for (const dates of [['03/04/2026'], ['03/04/2026', '25/12/2026', '12/25/2026']]) {
      expect(await readDates(dates)).toMatchObject({
        code: 'ambiguous-dates',
        errors: [{ row: 2, column: 'Purchased on' }],
      });
    }
    expect(await datesOf(['03/04/2026'], { dateOrder: 'day-first' })).toEqual(['2026-04-03']);
    expect(await datesOf(['03/04/2026'], { dateOrder: 'month-first' })).toEqual(['2026-03-04']);
  });

  test.each(['2024-04-03, 2025-03-20', '03/04/2024,20/03/2025', 'April 3, 2024, March 20, 2025'])(
    '%s in one cell are two days',
    async (dates) => {
      const file = `Vessel;Type;Issued on;Annual surveys\nA;B;2023-03-14;${dates}`;
      expect(await valuesOf(file, {}, shipCertificateImport)).toMatchObject([
        { annualSurveys: ['2024-04-03', '2025-03-20'] },
      ]);
    },
  );

  test.each(['31/02/2026', '2026-02-31', '31/02/26', 'Mar-26', '2026', 'soon'])('%s is refused', async (date) => {
    expect(await readDates([date])).toMatchObject({
      rows: [],
      code: 'invalid-rows',
      errors: [{ column: 'Purchased on' }],
    });
  });
});

test.each([
  ['yes', 'no'],
  ['Y', 'N'],
  ['TRUE', 'False'],
])('%s and %s are yes and no', async (yes, no) => {
  const file = `Code,Name,Rate,Active\nA,A,21%,${yes}\nB,B,9,${no}`;
  expect(await valuesOf(file, {}, taxRateImport)).toMatchObject([{ rate: '21', active: true }, { active: false }]);
});

describe('a cell as people type it', () => {
  const vessel = async (column, cell) => read(`Code;Name;Type;${column}\nA;Tern;Tug;${cell}`, {}, vesselImport);

  test.each(['9074729.0', '9,074,729', '9.074.729', '9\u00a0074\u00a0729', 'IMO 907 4729', '９０７４７２９'])(
    '%s is an IMO number',
    async (imo) => expect((await vessel('IMO', imo)).rows).toMatchObject([{ values: { imo: '9074729' } }]),
  );

  test.each([
    ['IMO', 'imo', null],
    ['Length', 'lengthMetres', null],
    ['Division', 'divisionCode', undefined],
  ])('N/A under %s is an empty cell, with a note', async (column, field, value) => {
    const { rows, notes } = await vessel(column, 'N/A');
    expect([rows[0].values[field], notes]).toEqual([value, [`${column} has "N/A", which is read as an empty cell.`]]);
  });

  test('N/A is no figure where one is required, and stays as it is in free text', async () => {
    expect((await read('Warehouse,Item,Quantity,Unit cost\nA,B,1,n/a')).errors).toMatchObject([
      { message: 'Required' },
    ]);
    expect((await vessel('Home port', 'N/A')).rows).toMatchObject([{ values: { homePort: 'N/A' } }]);
  });

  test('a keyword may have wide letters or a full stop, and a name keeps both', async () => {
    const file = '```csv\nCode,Name,Type,Active\nA,Ｔｅｒｎ Ltd.\0\0,Ｔｕｇ.,Yes.\n```';
    expect(await valuesOf(file, {}, vesselImport)).toMatchObject([
      { name: 'Ｔｅｒｎ Ltd.', type: 'tug', active: true },
    ]);
  });
});
