import type { AskedLine } from '@fairlead/contracts';

type Line = Pick<AskedLine, 'itemName' | 'makerPartNumber' | 'quantity'>;

export interface PastedPrice {
  /** The place of its line. */
  at: number;
  unitPrice: string;
  leadDays?: string;
}

export interface Pasted {
  prices: PastedPrice[];
  /** Why some rows, or all, were left out. */
  problem?: string;
}

const PRICE_HEADING = /^(?!.*total)\D*price\D*$/i;
const DAYS_HEADING = /days|lead/i;
const ROWS_NAMED = 5;

/** 712-0450, 712 0450 and 7120450 are one number. */
function bare(text: string | null): string {
  return (text ?? '').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function linesNamed(cells: readonly string[], lines: readonly Line[]): number[] {
  const names = cells.map(bare).filter(Boolean);
  const having = (name: (line: Line) => string | null): number[] =>
    lines.flatMap((line, at) => (names.includes(bare(name(line))) ? at : []));
  const byNumber = having(({ makerPartNumber }) => makerPartNumber);
  return byNumber.length > 0 ? byNumber : having(({ itemName }) => itemName);
}

function fillDown(cells: readonly string[], lines: readonly Line[], first: number): Pasted {
  const room = lines.length - first;
  if (cells.length <= room) return { prices: cells.map((unitPrice, down) => ({ at: first + down, unitPrice })) };
  return { prices: [], problem: `The column has ${cells.length} rows, and there is room for ${room} from this line.` };
}

/** With no heading, a quantity or a line's total could be taken for the price. */
function isUnclear(rows: readonly string[][], lines: readonly Line[]): boolean {
  const matched = rows.filter(([name = '']) => linesNamed([name], lines).length > 0);
  const leadsWithQuantity = ([name = '', second, third]: string[]): boolean =>
    Boolean(third) && linesNamed([name], lines).some((at) => Number(lines[at]?.quantity) === Number(second));
  const hasMoreThanDays = ([, , days = '', ...more]: string[]): boolean => !/^\d*$/.test(days) || more.some(Boolean);
  return matched.some(hasMoreThanDays) || (matched.length > 0 && matched.every(leadsWithQuantity));
}

function placeRows(rows: readonly string[][], lines: readonly Line[], heading?: string[]): Pasted {
  if (!heading && isUnclear(rows, lines)) {
    return { prices: [], problem: 'It is not clear which column is the price. Copy its heading too, or it alone.' };
  }
  const priceAt = heading?.findIndex((cell) => PRICE_HEADING.test(cell)) ?? 1;
  const daysAt = heading?.findIndex((cell) => DAYS_HEADING.test(cell)) ?? 2;
  const placed = new Map<number, PastedPrice>();
  const ownRows = new Set<number>();
  const strays: string[] = [];
  for (const cells of rows.filter((row) => row.some(Boolean))) {
    // A part that is asked for twice takes its rows in turn, and one row prices both.
    const places = linesNamed(cells.slice(0, priceAt), lines).filter((at) => !ownRows.has(at));
    if (places[0] === undefined) strays.push(cells.join(' '));
    else ownRows.add(places[0]);
    for (const at of places) placed.set(at, { at, unitPrice: cells[priceAt] ?? '', leadDays: cells[daysAt] });
  }
  const problem = strays.length > 0 ? `These match no line: ${strays.slice(0, ROWS_NAMED).join('; ')}` : undefined;
  return { prices: [...placed.values()], problem };
}

/** A row that has a line's maker's number or name goes to that line. A bare column fills down from the `first` line. */
export function readPastedPrices(text: string, lines: readonly Line[], first: number): Pasted {
  const all = text
    .replace(/[\r\n]+$/, '')
    .split(/\r?\n/)
    .map((row) => row.split('\t').map((cell) => cell.trim()));
  const [top = []] = all;
  const isHeaded = top.some((cell) => PRICE_HEADING.test(cell)) && linesNamed(top, lines).length === 0;
  const rows = isHeaded ? all.slice(1) : all;
  if (all.every((cells) => cells.length === 1)) return fillDown(rows.flat(), lines, first);
  return placeRows(rows, lines, isHeaded ? top : undefined);
}
