import { MUTED, type Printed, type PrintedColumn, printedTable, SEA } from '@fairlead/service-kit';

/** A table under its heading, or what stands in its place when it has no rows. */
export function section<Row>(
  title: string,
  rows: readonly Row[],
  columns: PrintedColumn<Row>[],
  none: string,
): Printed {
  const heading = { text: title, bold: true, fontSize: 11, color: SEA, marginTop: 8, marginBottom: 2 };
  const body = rows.length > 0 ? printedTable(rows, columns) : { text: none, color: MUTED, marginBottom: 10 };
  // What can't be broken is lost if it outgrows a page, so only a short table is kept with its heading.
  return { stack: [heading, body], unbreakable: rows.length < 3 };
}
