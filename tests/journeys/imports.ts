import { assets, importKinds, operations, pages, vendorImport, vendors, vesselImport } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { chooseFile, field, press, sees, send } from '../browser/steps';
import { fileOf } from '../import-files';
import { journey } from './journey';
import { admin, page } from './set-up';

const recordsOf = (csv) => parse(csv, { columns: true, bom: true });

/** What is stored of a kind, in the columns of its import. */
async function exported(kind) {
  const list = operations.find(({ path, sheet }) => sheet && path === `/${kind.name}`);
  return recordsOf(await (await admin.send(kind.export ?? list, { format: 'csv' })).text());
}

journey(
  'a company moves in, with a file of each kind',
  importKinds.flatMap(({ match, upload }) => [match, upload]),
  async () => {
    await page.goto(pages.imports);
    for (const kind of importKinds) {
      const file = fileOf(kind);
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
  300_000,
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
