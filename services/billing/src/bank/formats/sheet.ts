import {
  type BankColumn,
  bankColumns,
  type bankStatements,
  type Input,
  MAX_STATEMENT_LINES,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  assign,
  type Cell,
  DateReader,
  findTable,
  type GridRow,
  type Layout,
  NumberReader,
  overflows,
  Problem,
  readWorkbook,
  refused,
  rowsUnder,
  type Table,
  textOfCell,
  tooLarge,
} from '@fairlead/service-kit';
import { z } from 'zod';
import { present, type ReadLine, type ReadStatement } from './read-statement';

/** How one bank writes its sheets. It is kept by their header row. */
export type SheetLayout = Pick<
  Input<typeof bankStatements.import>,
  'columns' | 'headerRow' | 'encoding' | 'decimalMark' | 'dateOrder'
> & {
  headers: string;
};
export type SheetChoices = Omit<SheetLayout, 'headers'>;

const ALIASES: Record<BankColumn, string[]> = {
  date: ['booking date', 'transaction date', 'posted date', 'posting date', 'datum', 'buchungstag'],
  amount: ['bedrag', 'betrag', 'montant'],
  paidIn: ['credit', 'money in', 'deposits', 'credit amount'],
  paidOut: ['debit', 'money out', 'withdrawals', 'debit amount'],
  direction: ['debit/credit', 'credit/debit', 'd/c', 'af bij'],
  name: ['counterparty', 'payee', 'naam'],
  text: ['details', 'memo', 'narrative', 'omschrijving', 'verwendungszweck'],
  reference: ['transaction id', 'bank reference'],
  balance: ['running balance', 'saldo'],
  account: ['account number'],
  currency: [],
};

const LAYOUT: Layout = {
  columns: Object.entries(bankColumns).map(([field, header]) => ({
    field,
    header,
    aliases: ALIASES[field as BankColumn],
    hint: '',
  })),
  row: z.object({ ...Object.fromEntries(Object.keys(bankColumns).map((field) => [field, z.string().optional()])) }),
};

const PAID_OUT = /^(d|dr|db|dbit|debit|debet|af|out|s|soll|-)$/i;
const PAID_IN = /^(c|cr|crdt|credit|bij|in|h|haben|\+)$/i;

/** Its table as it was matched before, or else as its headers suggest. */
export async function tableOf(
  file: Buffer,
  given: SheetChoices,
  known: readonly SheetLayout[],
): Promise<{ table: Table; layout: SheetLayout }> {
  const open = async (choices: SheetChoices): Promise<{ table: Table; layout: SheetLayout }> => {
    const table = await findTable(await readWorkbook(file, choices.encoding), LAYOUT, choices);
    const { columns, headerRow, encoding, decimalMark, dateOrder } = choices;
    return { table, layout: { columns, headerRow, encoding, decimalMark, dateOrder, headers: table.headers.join() } };
  };
  for (const layout of known) {
    const found = await open(assign<SheetChoices>({ ...layout }, given)).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
    if (found?.layout.headers === layout.headers) return found;
  }
  return open(given);
}

/** Banks also write money out as (12.50), as 12.50- and with a printer's minus. */
function withLeadingMinus(figure: string): string {
  return figure.replace(/^(?:\((\d.*)\)|(\d.*)-|−(\d.*))$/, '-$1$2$3');
}

/** Banks list the latest line first or last. The balances tell, and without them the dates. */
function oldestFirst<Line extends ReadLine & { balance?: string }>(lines: Line[]): Line[] {
  const steps = (some: Line[]): number =>
    some.filter(({ balance, amount }, at) => balance && some[at - 1]?.balance === plain(decimal(balance).minus(amount)))
      .length;
  const [first = '', last = ''] = [lines[0]?.date, lines.at(-1)?.date];
  const isBackwards = first === last ? steps(lines.toReversed()) > steps(lines) : first > last;
  return isBackwards ? lines.toReversed() : lines;
}

export async function readSheet(table: Table, { decimalMark, dateOrder }: SheetChoices): Promise<ReadStatement> {
  const fields = table.columns.map((column) => column?.field);
  if (!fields.includes('date') || !['amount', 'paidIn', 'paidOut'].some((field) => fields.includes(field))) {
    throw refused('columns-unknown', 'Say which columns of this file hold the date and the amount.', 'columns');
  }
  const rows: GridRow[] = [];
  for await (const row of rowsUnder(table)) {
    if (rows.push(row) > MAX_STATEMENT_LINES) throw tooManyLines();
  }

  const [numbers, dates] = [new NumberReader(decimalMark, table.grid.delimiter), new DateReader(dateOrder)];
  const cellOf = ({ cells }: GridRow, field: BankColumn): Cell => cells[fields.indexOf(field)] ?? '';
  const textAt = (row: GridRow, field: BankColumn): string => textOfCell(cellOf(row, field));
  const dayAt = (row: GridRow): string => textAt(row, 'date').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const figureAt = (row: GridRow, field: BankColumn): string => withLeadingMinus(textAt(row, field));
  const figures: BankColumn[] = ['amount', 'paidIn', 'paidOut', 'balance'];
  for (const row of rows) {
    dates.see(dayAt(row));
    for (const field of figures) if (typeof cellOf(row, field) === 'string') numbers.see(figureAt(row, field));
  }

  const lines = rows.map((row) => {
    const fault = (field: BankColumn, error: string, open?: string): Problem =>
      refused(open ? `ambiguous-${open}` : 'unreadable-file', `Row ${row.number}, ${bankColumns[field]}: ${error}.`);
    const valueOf = (field: BankColumn, reading: ReturnType<NumberReader['read']>): string => {
      if ('error' in reading) throw fault(field, reading.error, reading.open);
      return String(reading.value);
    };
    const [amount, paidIn, paidOut, balance] = figures.map((field) => {
      const cell = cellOf(row, field);
      if (typeof cell !== 'string' && 'number' in cell) return plain(cell.number);
      return textAt(row, field) ? valueOf(field, numbers.read(figureAt(row, field))) : undefined;
    });
    if (overflows(table, row.cells)) throw fault('amount', 'This row has more cells than the header');
    if (!(amount ?? paidIn ?? paidOut)) throw fault('amount', 'It is empty');

    const direction = textAt(row, 'direction');
    if (direction && !PAID_OUT.test(direction) && !PAID_IN.test(direction))
      throw fault('direction', `"${direction}" is neither`);
    const moved = decimal(amount ?? decimal(paidIn ?? '0').minus(decimal(paidOut ?? '0').abs()));
    return {
      date: valueOf('date', dates.readDay(dayAt(row))),
      amount: plain(PAID_OUT.test(direction) ? moved.abs().negated() : moved),
      name: textAt(row, 'name'),
      text: textAt(row, 'text'),
      bankReference: textAt(row, 'reference'),
      balance,
    };
  });

  const inOrder = oldestFirst(lines);
  const [first, last] = [inOrder[0], inOrder.at(-1)];
  return {
    format: 'sheet',
    accounts: present(...rows.map((row) => textAt(row, 'account'))),
    currencies: present(...rows.map((row) => textAt(row, 'currency').toUpperCase())),
    opening: first?.balance && plain(decimal(first.balance).minus(first.amount)),
    closing: last?.balance,
    days: [],
    lines: inOrder,
  };
}

export function tooManyLines(): Problem {
  return tooLarge('too-many-rows', `A file holds at most ${MAX_STATEMENT_LINES} lines. Download a shorter period.`);
}
