import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { findTable, rowsUnder } from './find-table';
import { readCsv } from './read-csv';

/** Max Ogden's csv-spectrum (BSD-2-Clause). It is not part of the repository. */
const folder = process.env.CSV_SPECTRUM_DIR ?? join(__dirname, '../../../../../shared/data/csv-spectrum');

(existsSync(folder) ? test : test.skip)('the files of csv-spectrum give their expected rows', async () => {
  const names = readdirSync(join(folder, 'csvs')).map((file) => parse(file).name);
  expect(names.length).toBeGreaterThan(0);

  for (const name of names) {
    const expected = JSON.parse(readFileSync(join(folder, 'json', `${name}.json`), 'utf8'));
    const fields = Object.keys(expected[0]);
    const layout = {
      columns: fields.map((field) => ({ header: field, field, hint: '' })),
      row: z.object(Object.fromEntries(fields.map((field) => [field, z.string()]))),
    };
    const table = await findTable(readCsv(readFileSync(join(folder, 'csvs', `${name}.csv`))), layout, {});

    const rows = [];
    for await (const { cells } of rowsUnder(table)) {
      rows.push(Object.fromEntries(table.headers.map((header, at) => [header, cells[at]])));
    }
    expect({ name, rows }).toEqual({ name, rows: expected });
  }
});
