import { type Table } from './find-table';
import { type Cell, isBlank, textOf } from './grid';
import { figureIn } from './money';

const WORD = '(?:(?:grand |sub-? ?)?(?:totals?|totaal|totale|totalt)|sum|summe|somme|gesamt(?:summe)?)';
/** Such as "Total", "Total (12 items)", or the "Filters Total" of Excel's subtotals. */
const LABEL = new RegExp(String.raw`^${WORD}(?: ?[:(].*| \d.*)?$|^.{1,60} total:?$`, 'i');
const STARTS_AS_A_LABEL = new RegExp(`^${WORD}(?:$|[ :(])`, 'i');
const COUNT = /^\d+ \p{Ll}+$/u;

function isFigure(cell: Cell): boolean {
  return /^-?[\d.,'’ ]+%?$/.test(typeof cell === 'string' ? figureIn(cell).digits : textOf(cell));
}

/**
 * Whether a row only adds up those above it: it starts with such a label, and holds nothing else but figures. A
 * company may be called Total and have a number for a code, so a row with a figure in a column of text is one only if
 * it is the last.
 */
export function totalsIn({ columns }: Table, cells: Cell[]): 'surely' | 'if-last' | undefined {
  const first = cells.findIndex((cell) => !isBlank(cell));
  const label = textOf(cells[first]);
  if (!LABEL.test(label) && !STARTS_AS_A_LABEL.test(label)) return undefined;

  const others = [...cells.entries()].filter(([at, cell]) => at > first && !isBlank(cell));
  if (!LABEL.test(label) || !others.every(([, cell]) => isFigure(cell))) {
    // "Total cost" and "12 assets" are freer words. A name may start so too, as Total Marine does.
    const onlyCounts = others.length > 0 && others.every(([, cell]) => isFigure(cell) || COUNT.test(textOf(cell)));
    const isName = /name$/i.test(columns[first]?.field ?? '');
    return onlyCounts && !isName && STARTS_AS_A_LABEL.test(label) ? 'if-last' : undefined;
  }
  const isInText = (at: number): boolean => Boolean(columns[at]) && columns[at]?.type !== 'number';
  // "Engine hours total" with its figures may be a record, since the label is then in the column that names it.
  if (others.some(([at]) => isInText(at))) return STARTS_AS_A_LABEL.test(label) ? 'if-last' : undefined;
  return 'surely';
}

/** Whether the row under the header only names units, such as kg or $. */
export function namesUnits({ columns }: Table, cells: Cell[]): boolean {
  return cells.every(
    (cell, at) => /^-?$/.test(textOf(cell)) || (columns[at]?.type === 'number' && !/\p{Nd}/u.test(textOf(cell))),
  );
}
