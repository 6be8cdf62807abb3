import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { assetImport, itemImport, MAX_IMPORT_ROWS, pmScheduleImport, unitImport } from '@fairlead/contracts';
import { Company, eventually } from '@fairlead/testing';
import excel from 'exceljs';

/** A service that needs more than this ends, and its import with it. */
const HEAP_MB = 160;
const TIMEOUT_MS = 600_000;

let given: Company;

beforeAll(async () => {
  given = await Company.open({ apart: ['inventory'] });
  await given.product.processOf('inventory').stop();
  await given.product.addReplica(['inventory'], { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` });
  await given.admin.import(unitImport, 'Code,Name\nEA,Each');
});
afterAll(() => given.close());

function* rowsOf(prefix) {
  yield ['Code', 'Name', 'Unit', 'Reorder level', 'Category', "Maker's part number"];
  for (let at = 1; at <= MAX_IMPORT_ROWS; at++) {
    yield [`${prefix}${at}`, `Ölfilter Größe ${at}`, 'EA', at % 50, `Group ${at % 20}`, `00${at}`];
  }
}

function ended({ url }, watch?) {
  return eventually(async () => {
    const task = await (await given.admin.fetch(url)).json();
    await watch?.(task);
    expect(['waiting', 'running']).not.toContain(task.status);
    return task;
  }, TIMEOUT_MS);
}

test("schedules for many assets don't fill PostgreSQL's table of locks", async () => {
  const fileOf = (header, rest) => [header, ...Array.from({ length: 1000 }, (_, at) => `A${at},${rest}`)].join('\n');
  await given.admin.import(assetImport, fileOf('Code,Name', 'Pump'));
  const schedules = fileOf('Asset,Title,Mode,Every,Period,Start on', 'Check,Fixed,3,Months,2090-01-01');

  const held = [];
  const task = await ended(await given.admin.import(pmScheduleImport, schedules, { asTask: true }), async () => {
    held.push((await given.product.sql(`SELECT FROM pg_locks WHERE locktype = 'advisory'`)).length);
  });

  expect(task.result.created).toBe(1000);
  expect(Math.max(...held)).toBeLessThan(300);
});

const writers = {
  csv: (rows) => [...rows].map((row) => row.join()).join('\n'),
  async xlsx(rows) {
    const stream = new PassThrough();
    const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useSharedStrings: true });
    const sheet = workbook.addWorksheet('Items');
    for (const row of rows) sheet.addRow(row).commit();
    const [file] = await Promise.all([buffer(stream), workbook.commit()]);
    return file;
  },
};

test.each(['csv', 'xlsx'])(
  `100,000 rows of %s import in a heap of ${HEAP_MB} MB, and tell their progress`,
  async (format) => {
    const started = await given.admin.import(itemImport, await writers[format](rowsOf(format)));

    const progress = new Set();
    const task = await ended(started, ({ done }) => progress.add(done));

    expect(task).toMatchObject({ status: 'done', result: { created: MAX_IMPORT_ROWS } });
    expect(progress.size).toBeGreaterThan(2);
    expect(
      await given.product.sql(
        `SELECT count(*)::int FROM inventory.items WHERE name = 'Ölfilter Größe ' || substr(code, length($1) + 1)`,
        [format],
      ),
    ).toEqual([{ count: MAX_IMPORT_ROWS }]);
  },
  TIMEOUT_MS,
);
