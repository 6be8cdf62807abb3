import { taxRateImport } from '@fairlead/contracts';
import { Workbook } from 'exceljs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { read, valuesOf } from './import-file.fixture';

describe('a workbook', () => {
  const header = ['Warehouse', 'Item', 'Quantity', 'Unit cost', 'Expires on'];

  async function workbookOf(rows, formats = {}, change?) {
    const workbook = new Workbook();
    const sheet = workbook.addWorksheet('Stock');
    sheet.addRows(rows);
    Object.entries(formats).forEach(([address, format]) => (sheet.getCell(address).numFmt = format));
    change?.(workbook);
    return workbook.xlsx.writeBuffer();
  }

  function rewritten(file, part, rewrite) {
    const parts = unzipSync(new Uint8Array(file));
    return zipSync({ ...parts, [part]: strToU8(rewrite(strFromU8(parts[part]))) });
  }

  test("keeps the zeros of a code, whether they are typed or its format's", async () => {
    const file = await workbookOf([header, ['01', 42, 7, 0.1 + 0.2]], { B2: '0000', C2: '000', D2: '0.00' });
    expect(await valuesOf(file)).toMatchObject([
      { warehouseCode: '01', itemCode: '0042', quantity: '7', unitCost: '0.3' },
    ]);
  });

  test.each(['0.0\\ \\m', '0\\h', '#,##0.00_M', '0.00\\ "days"'])(
    'has a number in the format %s as a number',
    async (format) => {
      const file = await workbookOf([header, ['01', 'A', 12.5, 1]], { C2: format });
      expect(await valuesOf(file)).toMatchObject([{ quantity: '12.5' }]);
    },
  );

  test('has 21% as 21', async () => {
    const file = await workbookOf(
      [
        ['Code', 'Name', 'Rate'],
        ['A', 'A', 0.21],
      ],
      { C2: '0%' },
    );
    expect(await valuesOf(file, {}, taxRateImport)).toMatchObject([{ rate: '21' }]);
  });

  test.each([false, true])('gives the results of formulas, with the 1904 calendar %s', async (date1904) => {
    const day = date1904 ? 44_653 : 46_115;
    const [text, zero, date] = ['OIL', 0, day].map((result) => ({ formula: 'Z1', result }));
    const rich = { richText: [{ text: 'MA' }, { text: 'IN', font: { bold: true } }] };
    const file = await workbookOf(
      [header, [rich, text, 1, zero, date], ['MAIN', 'OIL', 1, 0, day]],
      { E2: 'dd/mm/yyyy', E3: 'mm/dd/yyyy' },
      ({ properties }) => void (properties.date1904 = date1904),
    );
    const row = { warehouseCode: 'MAIN', itemCode: 'OIL', quantity: '1', unitCost: '0', expiresOn: '2026-04-03' };
    expect(await valuesOf(file)).toEqual([row, row]);
  });

  test('never takes a failed formula for an empty cell', async () => {
    const broken = [{ error: '#N/A' }, { formula: 'NA()', result: { error: '#N/A' } }, { formula: 'Z1' }];
    const { errors } = await read(await workbookOf([header, ...broken.map((cell) => ['A', 'B', 1, 1, cell])]));
    expect(errors).toMatchObject([2, 3, 4].map((row) => ({ row, column: 'Expires on' })));
  });

  test('keeps every letter, however many chunks it is unpacked in', async () => {
    const codes = Array.from({ length: 1500 }, (_, at) => `Größe-€€€€€€€€€€€€-${at}`);
    const file = await workbookOf([header, ...codes.map((code) => ['A', code, 1, 1])]);
    expect((await valuesOf(file)).map(({ itemCode }) => itemCode)).toEqual(codes);
  });

  test('may have prefixed tags and dates as text, as other programs write them', async () => {
    const file = rewritten(
      await workbookOf([header, ['A', 'B', 1, 1, 46_115]], { E2: 'yyyy-mm-dd' }),
      'xl/worksheets/sheet1.xml',
      (xml) => xml.replace('><v>46115<', ' t="d"><v>2026-04-03T00:00:00<').replace(/<(\/?)(?=\w)/g, '<$1x:'),
    );
    expect(await valuesOf(file)).toMatchObject([{ expiresOn: '2026-04-03' }]);
  });

  test('may have texts in its cells, cells with no address, and a pronunciation beside a text', async () => {
    const inline = (xml) => `<c t="inlineStr"><is>${xml}</is></c>`;
    const cells = `${inline('<t>A_x0042_</t>')}${inline('<t>東京</t><rPh><t>トウキョウ</t></rPh>')}<c><v>3</v></c><c><v>1E-2</v></c>`;
    const file = rewritten(await workbookOf([header]), 'xl/worksheets/sheet1.xml', (xml) =>
      xml.replace('</sheetData>', `<row>${cells}</row>$&`),
    );
    expect((await read(file)).rows).toMatchObject([
      { number: 2, values: { warehouseCode: 'AB', itemCode: '東京', quantity: '3', unitCost: '0.01' } },
    ]);
  });

  test.each([
    ['nested without end', '<a>'.repeat(200)],
    ['with a cell of megabytes', `<row><c t="str"><v>${'x'.repeat(2 ** 21)}</v></c></row>`],
  ])('that is %s is refused', async (_case, xml) => {
    const file = rewritten(await workbookOf([header]), 'xl/worksheets/sheet1.xml', (sheet) =>
      sheet.replace('</sheetData>', `${xml}$&`),
    );
    await expect(read(file)).rejects.toMatchObject({ code: 'unreadable-file' });
  });

  test('with the columns on two sheets is asked about, unless one is hidden', async () => {
    const withCopy = (state) =>
      workbookOf([header, ['A', 'B', 1, 1]], {}, (workbook) => {
        workbook.addWorksheet('Copy', { state }).addRows([header, ['A', 'C', 1, 1]]);
      });
    await expect(read(await withCopy('visible'))).rejects.toMatchObject({ code: 'several-sheets' });
    expect(await valuesOf(await withCopy('visible'), { sheet: 'Copy' })).toMatchObject([{ itemCode: 'C' }]);
    expect(await valuesOf(await withCopy('hidden'))).toMatchObject([{ itemCode: 'B' }]);
  });

  test('that is cut short is refused, not imported in part', async () => {
    const whole = await workbookOf([header, ['A', 'B', 1, 1], ['A', 'C', 1, 1]]);
    const file = rewritten(whole, 'xl/worksheets/sheet1.xml', (xml) => xml.slice(0, xml.indexOf('<row r="3"')));
    await expect(read(file)).rejects.toMatchObject({ code: 'unreadable-file' });
  });

  test('that would unpack to more than the limit is refused unread', async () => {
    const file = Buffer.from(await workbookOf([header]));
    const unpackedSizeAt = file.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24;
    file.writeUInt32LE(201 * 2 ** 20, unpackedSizeAt);
    await expect(read(file)).rejects.toMatchObject({ status: 413, code: 'too-large' });
  });
});
