import type { Content, ContentTable, CustomTableLayout } from 'pdfmake/interfaces';

export type { Content as Printed };

export const INK = '#18181b';
export const MUTED = '#5f6670';
export const SEA = '#14507a';
const HAIRLINE = '#d9dde3';

type Entries = Record<string, string | null | undefined | false>;

export interface PrintedColumn<Row> {
  header: string;
  /** In points. The columns without one share what is left. */
  width?: number | 'auto';
  align?: 'right';
  cell: (row: Row, index: number) => Content;
}

function given(entries: Entries): [string, string][] {
  return Object.entries(entries).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

/** Groups the thousands, and keeps the decimals that the figure has. */
export function printedFigure(figure: string): string {
  const places = figure.split('.')[1]?.length ?? 0;
  return new Intl.NumberFormat('en', { minimumFractionDigits: places }).format(figure as `${number}`);
}

/** Labelled facts side by side. One with nothing to show is left out. */
export function printedFacts(facts: Entries): Content {
  const columns = given(facts).map(([label, text]) => [{ text: label, color: MUTED, fontSize: 8 }, { text }]);
  return { columns, columnGap: 16, marginBottom: columns.length > 0 ? 14 : 0 };
}

const ruled: CustomTableLayout = {
  hLineWidth: (line) => (line === 0 ? 0 : 0.6),
  hLineColor: (line) => (line === 1 ? SEA : HAIRLINE),
  vLineWidth: () => 0,
  paddingLeft: (column) => (column === 0 ? 0 : 5),
  paddingRight: (column, { table }) => (column === (table.widths?.length ?? 0) - 1 ? 0 : 5),
  paddingTop: () => 5,
  paddingBottom: () => 4,
};

/** Its header is repeated on each page, and no row is split between two. */
export function printedTable<Row>(rows: readonly Row[], columns: readonly PrintedColumn<Row>[]): Content {
  const header = columns.map(({ header: text, align }) => ({ text, alignment: align, color: MUTED, fontSize: 8 }));
  const body = rows.map((row, at) => columns.map(({ cell, align }) => ({ stack: [cell(row, at)], alignment: align })));
  const widths = columns.map(({ width }) => width ?? '*');
  return {
    table: { headerRows: 1, dontBreakRows: true, widths, body: [header, ...body] },
    layout: ruled,
    marginBottom: 10,
  };
}

const continued: CustomTableLayout = { ...ruled, hLineColor: () => HAIRLINE };

/** A table whose last row stays on one page with what closes the document, such as lines to sign on. */
export function printedTableBefore<Row>(
  closing: Content,
  rows: readonly Row[],
  columns: readonly PrintedColumn<Row>[],
): Content {
  const { table } = printedTable(rows, columns) as ContentTable;
  if (rows.length < 2) return { stack: [{ table, layout: ruled, marginBottom: 10 }, closing], unbreakable: true };
  const last = {
    table: { widths: columns.map(({ width }) => width ?? '*'), body: table.body.slice(-1) },
    layout: continued,
    marginBottom: 10,
  };
  return [
    { table: { ...table, body: table.body.slice(0, -1) }, layout: ruled },
    { stack: [last, closing], unbreakable: true },
  ];
}

/** The sums under a table. The last is the total. */
export function printedSums(sums: Entries): Content {
  const rows = given(sums).map(([label, text], at, all): Content => {
    const look = at === all.length - 1 ? { bold: true, fontSize: 11, marginTop: 3 } : {};
    return { columns: [label, { text, width: 'auto', noWrap: true }], ...look };
  });
  return { columns: ['', { stack: rows, width: 200 }], unbreakable: true, marginBottom: 14 };
}
