import type { ColumnMatch, ImportColumn, ImportKind, TableChoice } from '@fairlead/contracts';
import { refused } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import { type Layout, namesOf, possibleTables, simplify, type Table } from '../sheets/find-table';
import { textOf } from '../sheets/grid';
import { readWorkbook } from '../sheets/read-workbook';
import { rememberedMapping } from './remembered-mappings';

const SAMPLES = 3;
const SHOWN_LENGTH = 80;
/** What other systems call a record's code. */
const CODE_WORDS = new Set(['id', 'no', 'nr', 'number', 'ref', 'sku']);
/** Other systems' words, and what a column here may be called instead. */
const SYNONYMS = new Map([
  ['comments', ['note', 'findings']],
  ['performed', ['done']],
  ['qty', ['quantity']],
  ['remarks', ['note', 'findings']],
  ['type', ['kind']],
  ['uom', ['unit']],
]);

function wordsOf(text: string): string[] {
  return text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .split(/[\s_./(),]+/)
    .map(simplify)
    .filter(Boolean);
}

/** How many words of one of the column's names the header has, if it has them all. A synonym counts for less. */
function likeness(header: string, column: ImportColumn): number {
  const words = wordsOf(header.slice(0, SHOWN_LENGTH));
  // Two words may be one here, as in "Down time".
  const joined = words.flatMap((word, at) => [word, word + (words[at + 1] ?? '')]);
  const alike = joined.flatMap((word) => [word, ...(SYNONYMS.get(word) ?? [])]);
  const within = (known: string[]): number[] =>
    namesOf(column)
      .map(wordsOf)
      .flatMap((name) => (name.every((word) => known.includes(word)) ? name.length : []));
  const isCode = column.field === 'code' && words.some((word) => CODE_WORDS.has(word));
  return Math.max(isCode ? 0.5 : 0, ...within(words), ...within(alike).map((length) => length - 0.25));
}

/** Guesses are for a person to confirm. An import that is not told its columns goes by exact names alone. */
function withGuesses({ headers, columns }: Table, layout: Layout): (ImportColumn | undefined)[] {
  const guessed = [...columns];
  const pairs = layout.columns
    .flatMap((column) => headers.map((header, at) => ({ column, at, score: likeness(header, column) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const { column, at } of pairs) {
    if (!guessed[at] && !guessed.includes(column)) guessed[at] = column;
  }
  return guessed;
}

export async function matchColumns(
  db: EntityManager,
  file: Buffer,
  layout: ImportKind,
  choice: TableChoice,
): Promise<ColumnMatch> {
  const grids = await readWorkbook(file, choice.encoding);
  const [table] = await possibleTables(grids, layout, choice);
  if (!table) throw refused('no-rows', 'There is nothing to read there. Choose another file, sheet or row.');

  const { grid, top, headerRow, headers } = table;
  const before = await rememberedMapping(db, layout, table);
  const guessed = before
    ? headers.map((_header, at) => layout.columns.find(({ field }) => field === before.fields[at]))
    : withGuesses(table, layout);
  const isOutOfTheOrdinary =
    before?.values.length !== 0 || guessed.some((column, at) => !column || column !== table.columns[at]);
  const shown = (text: string): string => text.slice(0, SHOWN_LENGTH);
  const below = top.filter(({ number }) => number > headerRow);
  return {
    remembered: before && isOutOfTheOrdinary ? { values: before.values } : undefined,
    sheets: grids.flatMap(({ sheet }) => sheet ?? []),
    sheet: grid.sheet ?? null,
    headerRow,
    topRows: top.map(({ number, cells }) => ({
      row: number,
      text: shown(cells.map(textOf).filter(Boolean).join(', ')),
    })),
    columns: headers.map((header, at) => ({
      header: shown(header),
      field: guessed[at]?.field ?? null,
      guessed: !before && guessed[at] !== table.columns[at],
      samples: guessed[at]?.secret
        ? []
        : below.flatMap(({ cells }) => shown(textOf(cells[at])) || []).slice(0, SAMPLES),
    })),
  };
}
