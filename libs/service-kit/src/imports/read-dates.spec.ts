import { assetImport } from '@fairlead/contracts';
import { readImport } from './read-import';

const read = (dates, options = {}) => {
  const file = ['Code;Name;Purchased on', ...dates.map((date, at) => `A${at};Pump;${date}`)].join('\n');
  return readImport(Buffer.from(file), assetImport, { dryRun: false, ...options });
};
const datesOf = async (dates, options?) => (await read(dates, options)).rows.map(({ values }) => values.purchasedOn);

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
    expect(await read(dates)).toMatchObject({ ambiguousDates: true, errors: [{ row: 2, column: 'Purchased on' }] });
  }
  expect(await datesOf(['03/04/2026'], { dateOrder: 'day-first' })).toEqual(['2026-04-03']);
  expect(await datesOf(['03/04/2026'], { dateOrder: 'month-first' })).toEqual(['2026-03-04']);
});

test.each(['31/02/2026', '2026-02-31', '03/04/26', '46115', 'soon'])('%s is refused', async (date) => {
  expect(await read([date])).toMatchObject({ rows: [], ambiguousDates: false, errors: [{ column: 'Purchased on' }] });
});
