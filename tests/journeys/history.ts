import { readFile } from 'node:fs/promises';
import { assets, attaching, documents, pages, workHistoryImport, workOrders } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { Workbook } from 'exceljs';
import { strToU8, zipSync } from 'fflate';
import { chooseFile, field, follow, press, sees, send } from '../browser/steps';
import { journey } from './journey';
import { admin, page, shop } from './set-up';

const HEADERS = 'Auftrag;Anlage;Kurztext;Erledigt am;Art;Kosten';
const COLUMNS = {
  Auftrag: 'Number',
  Anlage: 'Asset',
  Kurztext: 'Title',
  'Erledigt am': 'Completed on',
  Art: 'Kind',
  Kosten: 'Cost',
};

journey(
  'history moves in from a spreadsheet with foreign headers, codes and words',
  [workHistoryImport.upload],
  async () => {
    const winch = await shop.asset({ name: 'Towing winch' });
    await page.goto(pages.imports);
    await press(page, 'Columns and import: Work history');
    const rows = [
      'A-1;Winde;Bremse;14.03.2019;Störung;1.250,50',
      'A-2;KRAN7;Seil;15.04.2019;;80,00',
      'A-3;Winde;;16.05.2019;;',
    ];
    await chooseFile(page, [HEADERS, ...rows].join('\n'));
    for (const [header, label] of Object.entries(COLUMNS))
      await field(page, `Import ${header} as`).selectOption({ label });
    await press(page, 'Check the rows');

    await field(page, 'Read Störung as').selectOption({ label: 'Corrective' });
    await send(page, 'Add KRAN7 as a new asset');
    await press(page, 'Check again');
    await page.getByRole('combobox', { name: 'Read Winde as' }).fill('Towing');
    await page.getByRole('option', { name: 'Towing winch' }).click();
    await press(page, 'Check again');
    await sees(page, "1 of 3 rows can't be imported");
    await press(page, 'Leave these rows out');
    await send(page, 'Import the other rows');

    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download rows to mend')]);
    const workbook = await new Workbook().xlsx.load(await readFile(await download.path()));
    workbook.worksheets[0].getCell('D2').value = 'Lager';
    await press(page, 'Done');
    await press(page, 'Columns and import: Work history');
    await chooseFile(page, Buffer.from(await workbook.xlsx.writeBuffer()), 'mended.xlsx');
    await sees(page, 'The columns are matched as they were the last time.');
    await send(page, 'Import all rows');
    await press(page, 'Done');

    expect(await admin.all(workOrders.list, { assetId: winch.id, sort: 'number' })).toMatchObject([
      { number: 'A-1', kind: 'corrective', completedOn: '2019-03-14', cost: '1250.50' },
      { number: 'A-3', title: 'Lager' },
    ]);
    expect(await admin.all(assets.list, { code: 'KRAN7' })).toHaveLength(1);
  },
);

journey(
  'a zip is attached by file name, and then by a column, and no file twice',
  [attaching.match, attaching.readList],
  async () => {
    const { id } = await shop.asset({ code: 'ZIP1' });
    await eventually(async () => {
      const { matches } = await admin.call(attaching.match, {
        recordType: 'asset',
        files: [{ path: 'ZIP1', size: 1 }],
      });
      expect(matches).toMatchObject([{ outcome: 'found' }]);
    });
    const contents = { 'scans/ZIP1 manual.txt': 'Manual', 'scans/0007.txt': 'Scan', '__MACOSX/._x': 'Litter' };
    const zip = zipSync(Object.fromEntries(Object.entries(contents).map(([path, text]) => [path, strToU8(text)])));
    const choose = (label, name, bytes) =>
      field(page, label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });

    await page.goto(pages.imports);
    await follow(page, 'Attach files');
    await choose('Choose a zip or files', 'scans.zip', zip);
    await sees(page, '1 ready, 0 attached, 1 left out');
    await send(page, 'Attach 1 file');
    await sees(page, '0 ready, 1 attached, 1 left out');

    await choose('Add a list', 'list.csv', 'Code,File\nZIP1,0007.txt\nZIP1,ZIP1 manual.txt\nZIP1,lost.txt');
    await sees(page, 'It is not among the files');
    await send(page, 'Attach 1 file');
    await sees(page, '0 ready, 2 attached, 1 left out');
    expect(await admin.all(documents.list, { recordId: id })).toMatchObject([
      { fileName: '0007.txt', size: 4 },
      { fileName: 'ZIP1 manual.txt', size: 6 },
    ]);
  },
);
