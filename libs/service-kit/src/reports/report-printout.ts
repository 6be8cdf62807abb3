import {
  inWords,
  type Narrowing,
  printedDay,
  type ReportDates,
  type ReportDescription,
  type SheetColumn,
} from '@fairlead/contracts';
import type { ObjectLiteral } from 'typeorm';
import type { Printout } from '../printing/print';
import { MUTED, type Printed, type PrintedColumn, printedFigure, printedTable } from '../printing/printed-parts';
import { holdsFigures } from '../sheets/write-sheet';

/** These say how rows are shown, or are printed in other words. */
const NOT_LISTED = ['limit', 'cursor', 'sort', 'by', 'period', 'from', 'to', 'asOf'];

const MOST_COLUMNS_UPRIGHT = 5;

/** In characters. A column with nothing longer is as wide as its text, and the others share what is left. */
const LONGEST_UNBROKEN = 19;

/** A report's answer, with its amounts rounded. */
export interface ReportAnswer {
  items: ObjectLiteral[];
  totals: ObjectLiteral;
  currency: string;
  dates: ReportDates;
  narrowedTo?: Narrowing[];
}

export function datesInWords({ from, to, asOf }: ReportDates): string | undefined {
  if (asOf) return `As of ${printedDay(asOf)}`;
  if (from && to) return `${printedDay(from)} to ${printedDay(to)}`;
  if (from) return `From ${printedDay(from)}`;
  return to && `Up to ${printedDay(to)}`;
}

function printedValue(row: ObjectLiteral, column: SheetColumn): string {
  const text = String((row[column.field] as string | number | null) ?? '');
  if (text === '') return '';
  if (holdsFigures(column)) return printedFigure(text);
  if (column.type === 'date') return printedDay(text);
  return column.type === 'word' ? inWords(text) : text;
}

/** A report's totals by their labels. */
export function totalsInWords({ totals }: ReportDescription, answer: ReportAnswer): [string, string][] {
  return totals.flatMap((column) => {
    const figure = printedValue(answer.totals, column);
    return figure ? [[column.header, column.type === 'amount' ? `${figure} ${answer.currency}` : figure]] : [];
  });
}

function filtersInWords(input: object, narrowedTo: readonly Narrowing[]): Record<string, string> {
  const given = Object.entries(input).filter(([filter, value]) => value !== undefined && !NOT_LISTED.includes(filter));
  const described = given.map(([filter, value]): [string, string] => {
    const named = narrowedTo.find((each) => each.filter === filter);
    if (named) return [named.label, named.name];
    if (filter === 'q') return ['Search', String(value)];
    const label = inWords(filter.replace(/Id$/, '').replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
    if (typeof value === 'boolean') return [label, value ? 'Yes' : 'No'];
    return [label, filter.endsWith('Id') ? 'Only one' : inWords(String(value))];
  });
  return Object.fromEntries(described);
}

function printedColumn(column: SheetColumn, rows: ObjectLiteral[], isFirst: boolean): PrintedColumn<ObjectLiteral> {
  const isFigure = holdsFigures(column);
  const wraps = rows.some((row) => printedValue(row, column).length > LONGEST_UNBROKEN);
  return {
    header: column.header,
    width: wraps || (isFirst && column.type !== 'date') ? undefined : 'auto',
    align: isFigure ? 'right' : undefined,
    cell: (row): Printed => ({ text: printedValue(row, column), noWrap: !wraps, marginLeft: isFigure ? 8 : 0 }),
  };
}

function printedTotals(totals: [string, string][]): Printed {
  const columns = totals.map(([label, text]) => ({
    width: 'auto',
    stack: [
      { text: label, color: MUTED, fontSize: 8 },
      { text, bold: true, fontSize: 10, noWrap: true },
    ],
  }));
  return { columns, columnGap: 22, marginBottom: 16 };
}

export function reportPrintout(
  report: ReportDescription,
  columns: readonly SheetColumn[],
  input: object,
  answer: ReportAnswer,
  today: string,
): Printout {
  const { items, currency, dates, narrowedTo = [] } = answer;
  const circumstances = [
    ...Object.entries(filtersInWords(input, narrowedTo)).map(([label, text]) => `${label}: ${text}`),
    ...(columns.some(({ type }) => type === 'amount') ? [`Amounts in ${currency}`] : []),
    `Printed ${printedDay(today)}`,
  ];
  const printedColumns = columns.map((column, at) => printedColumn(column, items, at === 0));

  return {
    title: report.title,
    number: datesInWords(dates) ?? printedDay(today),
    landscape: Math.max(columns.length, report.totals.length) > MOST_COLUMNS_UPRIGHT,
    content: [
      { text: circumstances.join('  ·  '), color: MUTED, marginBottom: 12 },
      printedTotals(totalsInWords(report, answer)),
      items.length > 0 ? printedTable(items, printedColumns) : { text: 'Nothing matches.', color: MUTED },
    ],
  };
}
