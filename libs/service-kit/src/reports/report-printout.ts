import {
  inWords,
  type Narrowing,
  type ReportDates,
  type ReportDescription,
  type SheetColumn,
} from '@fairlead/contracts';
import type { ObjectLiteral } from 'typeorm';
import type { Printout } from '../printing/print';
import { MUTED, type Printed, printedDay, printedFacts, printedFigure, printedTable } from '../printing/printed-parts';
import { holdsFigures } from '../sheets/write-sheet';

/** These say how rows are shown, or are printed in other words. */
const NOT_LISTED = ['limit', 'cursor', 'sort', 'by', 'period', 'from', 'to', 'asOf'];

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

export function reportPrintout(
  report: ReportDescription,
  columns: readonly SheetColumn[],
  input: object,
  answer: ReportAnswer,
  today: string,
): Printout {
  const table: Printed =
    answer.items.length === 0
      ? { text: 'Nothing matches.', color: MUTED }
      : printedTable(
          answer.items,
          columns.map((column) => ({
            header: column.header,
            width: column.type ? 'auto' : undefined,
            align: holdsFigures(column) ? 'right' : undefined,
            cell: (row): Printed => ({ text: printedValue(row, column) }),
          })),
        );
  const hasAmounts = columns.some(({ type }) => type === 'amount');

  return {
    title: report.title,
    number: datesInWords(answer.dates) ?? printedDay(today),
    landscape: true,
    content: [
      printedFacts({
        Printed: printedDay(today),
        'Amounts in': hasAmounts && answer.currency,
        ...filtersInWords(input, answer.narrowedTo ?? []),
      }),
      printedFacts(Object.fromEntries(totalsInWords(report, answer))),
      table,
    ],
  };
}
