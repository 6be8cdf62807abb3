import { Span } from '@chakra-ui/react';
import { type Item, items, MAX_LINES } from '@fairlead/contracts';
import {
  type Choice,
  DecimalField,
  type LineColumn,
  type LineEditing,
  notify,
  read,
  swapDecimalMark,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { MasterField } from './master-field';
import { itemKind } from './master-kinds';

export interface ItemChoice extends Choice {
  unitCode: string;
}

export interface ItemLine {
  itemId: ItemChoice | null;
  quantity: string;
}

export function itemChoice({ id, code, name, unitCode }: Pick<Item, 'id' | 'code' | 'name' | 'unitCode'>): ItemChoice {
  return { id, label: name, detail: code, unitCode };
}

function isBlankLine({ itemId, quantity }: ItemLine): boolean {
  return itemId === null && quantity === '';
}

/** Empty lines at the end, as Enter leaves one, are not part of the document. */
export function withoutTrailingBlanks<Values extends { lines: ItemLine[] }>(values: Values): Values {
  const used = values.lines.findLastIndex((line) => !isBlankLine(line)) + 1;
  return { ...values, lines: values.lines.slice(0, Math.max(used, 1)) };
}

function Unit({ line }: { line: string }): ReactElement {
  const item = useWatch({ name: `${line}.itemId` }) as ItemChoice | null | undefined;
  return (
    <Span lineHeight="2.25rem" color="fg.muted" fontSize="xs" display="block" truncate>
      {item?.unitCode}
    </Span>
  );
}

/** The columns that every grid of items starts with. */
export function itemColumns({ existingOnly = false } = {}): LineColumn[] {
  return [
    {
      header: 'Item',
      width: 'minmax(0, 1fr)',
      cell: (line) => (
        <MasterField
          kind={itemKind}
          name={`${line}.itemId`}
          label="Item"
          placeholder="Code or name"
          toChoice={itemChoice}
          existingOnly={existingOnly}
        />
      ),
    },
    {
      header: 'Quantity',
      width: '7rem',
      align: 'end',
      cell: (line) => <DecimalField name={`${line}.quantity`} label="Quantity" />,
    },
    { header: 'Unit', width: '2.5rem', wideOnly: true, cell: (line) => <Unit line={line} /> },
  ];
}

/** Reads pasted rows: an item's code, then a figure for each of the named fields. */
async function pastedLines<Line extends ItemLine>(rows: string[][], blank: Line, figures: string[]): Promise<Line[]> {
  if (rows.length > MAX_LINES) {
    notify('Nothing was pasted', `A document holds at most ${MAX_LINES} lines.`);
    return [];
  }
  const unknown: string[] = [];
  const lines = await Promise.all(
    rows.map(async ([code = '', ...cells]) => {
      const isCode = code !== '' && items.list.input.safeParse({ code }).success;
      const [item] = isCode ? (await read(items.list, { code })).items : [];
      if (!item) unknown.push(code);
      const typed = figures.map((field, at): [string, string] => [field, swapDecimalMark(cells[at] ?? '')]);
      return { ...blank, ...Object.fromEntries(typed), itemId: item ? itemChoice(item) : null };
    }),
  );
  if (unknown.length > 0) notify('Some lines need an item', `No item has the code ${unknown.slice(0, 5).join(', ')}.`);
  return lines;
}

/** Lets users add, remove and paste lines. `figures` names the fields that follow the item's code, in words. */
export function editingItemLines<Line extends ItemLine>(
  blank: Line,
  figures: Record<string, string>,
): LineEditing<Line> {
  return {
    blank,
    isBlank: isBlankLine,
    pasteHint: ['item code', ...Object.values(figures)].join(', '),
    fromPasted: (rows) => pastedLines(rows, blank, Object.keys(figures)),
  };
}
