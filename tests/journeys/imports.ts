import { assets, importKinds, operations, pages, vendorImport, vendors, vesselImport } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { chooseFile, field, follow, press, sees, send, sendDialog } from '../browser/steps';
import { fileOf, fileToSend } from '../import-files';
import { journey } from './journey';
import { admin, page } from './set-up';

const recordsOf = (csv) => parse(csv, { columns: true, bom: true });

/** What is stored of a kind, in the columns of its import. */
async function exported(kind) {
  const list = operations.find(({ path, sheet }) => sheet && path === `/${kind.name}`);
  return recordsOf(await (await admin.send(kind.export ?? list, { format: 'csv' })).text());
}

async function tryAndUndo(kind) {
  const before = await exported(kind);
  await admin.import(kind, fileOf(kind), { fileName: `trial of ${kind.name}.csv` });
  await follow(page, 'History');
  const row = page.getByRole('row', { name: `trial of ${kind.name}.csv` });
  await row.getByRole('button', { name: 'Undo' }).click();
  await sendDialog(page, 'Undo');
  await row.getByText('Undone', { exact: true }).waitFor();
  expect(await exported(kind)).toEqual(before);
  await page.goBack();
}

journey(
  'a company moves in, with a file of each kind, after trying it and undoing that where it can',
  importKinds.flatMap(({ match, upload, undo }) => [match, upload, ...(undo ? [undo] : [])]),
  async () => {
    await page.goto(pages.imports);
    for (const kind of importKinds) {
      const file = await fileToSend(kind, admin);
      if (kind.undo) await tryAndUndo(kind);
      await press(page, `Columns and import: ${kind.title}`);
      await chooseFile(page, file);
      await page.getByText(/^Ready to import/).waitFor();
      await send(page, 'Import all rows');
      await press(page, kind.givesTokens ? 'I have saved it' : 'Done');

      const firstColumns = recordsOf(file).map((record) => Object.fromEntries(Object.entries(record).slice(0, 2)));
      expect(await exported(kind)).toEqual(expect.arrayContaining(firstColumns.map(expect.objectContaining)));
      // An imported vessel gets her asset from her event.
      if (kind === vesselImport) await eventually(async () => expect(await admin.all(assets.list, {})).toHaveLength(2));
    }
  },
  600_000,
);

journey(
  'a file in Windows-1252 with a row of totals is read once its encoding is named',
  [vendorImport.upload],
  async () => {
    await page.goto(pages.imports);
    await press(page, `Columns and import: ${vendorImport.title}`);
    await chooseFile(page, Buffer.from('Code,Name\nOEL,\xd6lwerk \x80\nTotal,1', 'latin1'));
    await sees(page, 'How was this file saved?');

    await field(page, 'Encoding').selectOption({ label: 'Western European (Windows-1252)' });
    await sees(page, 'Row 3 holds totals');
    await send(page, 'Import all rows');
    await press(page, 'Done');
    expect(await admin.all(vendors.list, { q: 'lwerk' })).toMatchObject([{ name: 'Ölwerk €' }]);
    expect(await admin.all(vendors.list, { code: 'Total' })).toEqual([]);
  },
);
