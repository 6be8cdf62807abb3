import { assets, isReport, operations } from '@fairlead/contracts';
import { Company, eventually, textOfPdf } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { areas } from '../record-pages';

const reports = operations.filter(isReport);
const groupingsOf = ({ input }) => [...(input.shape.by?.unwrap().values ?? [''])];

let given: Company;

beforeAll(async () => {
  given = await Company.open();
  await given.rule({ to: '1000' });
  for (const makeRecords of areas) await makeRecords(given);

  // A report with no rows would pass all that follows.
  await eventually(async () => {
    const empty = [];
    for (const report of reports) if ((await given.admin.call(report, {})).total === 0) empty.push(report.path);
    expect(empty).toEqual([]);
  });
}, 300_000);
afterAll(() => given.close());

async function file(reader, address) {
  const response = await reader.fetch(address);
  expect([address, response.status]).toEqual([address, 200]);
  return Buffer.from(await response.arrayBuffer());
}

async function rowsExported(reader, { path }, by) {
  return parse(await file(reader, `${path}?by=${by}&format=csv`), { bom: true, columns: true }).length;
}

/** The reports in which a reader meets any row, on the page or in an export. */
async function reportsWithRowsFor(reader) {
  const found = new Set();
  for (const report of reports) {
    for (const by of groupingsOf(report)) {
      const { total } = await reader.call(report, { by });
      expect([report.path, by, await rowsExported(reader, report, by)]).toEqual([report.path, by, total]);
      if (total > 0) found.add(report.report.name);
    }
    const printed = await textOfPdf(await file(reader, `${report.path}?format=pdf`));
    expect([report.path, printed.includes('Nothing matches')]).toEqual([report.path, !found.has(report.report.name)]);
  }
  return [...found].sort();
}

test('every grouping of every report exports the rows that it shows', async () => {
  expect(await reportsWithRowsFor(given.admin)).toHaveLength(reports.length);
}, 300_000);

test('a user limited to a bare vessel meets no row of any report or export', async () => {
  const ship = await given.admin.call(assets.create, { code: 'BARE', name: 'Bare', kind: 'vessel' });
  expect(await reportsWithRowsFor(await given.member('auditor', [], [ship.id]))).toEqual([]);
}, 300_000);

test('a user limited to a new division meets only the stock and the crew that all divisions share', async () => {
  const stranger = await given.member('auditor', [(await given.division()).id]);
  expect(await reportsWithRowsFor(stranger)).toEqual(['crew-compliance', 'slow-movers', 'stock-valuation']);
}, 300_000);

test('every sort of every report gives the same rows in pages as whole', async () => {
  for (const report of reports) {
    for (const sort of report.input.shape.sort.unwrap().values) {
      const { items } = await given.admin.call(report, { sort, limit: 500 });
      expect(await given.admin.all(report, { sort, limit: Math.ceil(items.length / 2) })).toEqual(items);
    }
  }
}, 300_000);
