import { sum } from '@fairlead/money';

/** One field of a report's rows, by their names. */
export function column({ items }, field) {
  return Object.fromEntries(items.map((row) => [row.name, row[field]]));
}

export function added(rows, field) {
  return sum(rows.map((row) => String(row[field] ?? 0))).toFixed(2);
}

/** However a report is grouped, its rows and its months add up to its total. */
export async function expectToAddUp(reader, report, filters, field) {
  const expected = added([(await reader.call(report, filters)).totals], field);
  for (const by of report.input.shape.by.unwrap().values) {
    const { items, months } = await reader.call(report, { ...filters, by, limit: 500 });
    expect([by, added(items, field)]).toEqual([by, expected]);
    if (by === 'month') expect(added(months, field)).toBe(expected);
  }
}
