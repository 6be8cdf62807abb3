import { Span } from '@chakra-ui/react';
import { byId, type Item, items, MAX_LINES, pages } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  type Choice,
  decimalColumn,
  filled,
  formatQuantity,
  type LineColumn,
  type LineEditing,
  notify,
  read,
  SelectField,
  swapDecimalMark,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { MasterField } from '../masters/master-field';
import { itemKind } from '../masters/master-kinds';
import { useSparesFirst } from './spares-first';

type Measures = Partial<Pick<Item, 'units' | 'tracking'>>;

export interface ItemChoice extends Choice, Measures {
  unitCode: string;
}

export interface ItemLine {
  itemId: ItemChoice | null;
  quantity: string;
}

export function itemChoice(item: Pick<Item, 'id' | 'code' | 'name' | 'unitCode'> & Measures): ItemChoice {
  const { id, code, name, unitCode, units, tracking } = item;
  return { id, label: name, detail: code, unitCode, units, tracking };
}

export function useItemOn(line: string): ItemChoice | null | undefined {
  return useWatch({ name: `${line}.itemId` }) as ItemChoice | null | undefined;
}

function isBlankLine({ itemId, quantity }: ItemLine): boolean {
  return itemId === null && quantity === '';
}

/** Empty lines at the end, as Enter leaves one, are not part of the document. */
export function withoutTrailingBlanks<Values extends { lines: ItemLine[] }>(values: Values): Values {
  return { ...values, lines: filled(values.lines, { isBlank: isBlankLine }, { keep: 1 }) };
}

function Unit({ line, convertible }: { line: string; convertible: boolean }): ReactElement {
  const item = useItemOn(line);
  const others = item?.units?.slice(1) ?? [];
  if (item && convertible && others.length > 0) {
    const options = others.map(({ unitId, unitCode, factor }) => ({
      value: unitId,
      label: `${unitCode} of ${formatQuantity(factor)}`,
    }));
    return (
      <SelectField name={`${line}.unitId`} label="Unit" options={[{ value: '', label: item.unitCode }, ...options]} />
    );
  }
  return (
    <Span lineHeight="2.25rem" color="fg.muted" fontSize="xs" display="block" mt={{ mdDown: '6' }} truncate>
      {item?.unitCode}
    </Span>
  );
}

export function ItemField({
  name,
  label = 'Item',
  hint,
  existingOnly,
  first,
}: {
  name: string;
  label?: string;
  hint?: string;
  existingOnly?: boolean;
  first?: ItemChoice[];
}): ReactElement {
  return (
    <MasterField
      kind={itemKind}
      name={name}
      label={label}
      hint={hint}
      placeholder="Code, name or part number"
      toChoice={itemChoice}
      first={first}
      existingOnly={existingOnly}
    />
  );
}

/** The columns that every grid of items starts with. With `convertible`, a line's `unitId` can be chosen. */
export function itemColumns({ existingOnly = false, convertible = false } = {}): LineColumn[] {
  return [
    {
      header: 'Item',
      width: 'minmax(0, 1fr)',
      cell: (line) => <ItemField name={`${line}.itemId`} existingOnly={existingOnly} />,
    },
    decimalColumn('quantity', 'Quantity', '7rem'),
    {
      header: 'Unit',
      width: convertible ? '8rem' : '2.5rem',
      wideOnly: !convertible,
      cell: (line) => <Unit line={line} convertible={convertible} />,
    },
  ];
}

function SpareField({ name }: { name: string }): ReactElement {
  return <ItemField name={name} first={useSparesFirst()} />;
}

/** The same for a form that names an asset, whose own parts are offered first. */
export function spareColumns(): LineColumn[] {
  const item: LineColumn = {
    header: 'Item',
    width: 'minmax(0, 1fr)',
    cell: (line) => <SpareField name={`${line}.itemId`} />,
  };
  return [item, ...itemColumns().slice(1)];
}

async function itemWith(filter: { code: string } | { barcode: string }): Promise<Item | undefined> {
  return items.list.input.safeParse(filter).success ? (await read(items.list, filter)).items[0] : undefined;
}

/** A label may also carry the item's own code, or the address of its page. */
export async function itemLabelled(code: string): Promise<Item | undefined> {
  const id = byId.safeParse({ id: code.split(pages.item(''))[1] }).data?.id;
  return id ? read(items.get, { id }) : ((await itemWith({ barcode: code })) ?? itemWith({ code }));
}

export async function scannedItem(code: string): Promise<ItemChoice | undefined> {
  const item = await itemLabelled(code);
  if (!item) notify('Nothing was added', `No item has the barcode ${code}.`);
  return item && itemChoice(item);
}

export function oneMore(quantity: string): string {
  return /^\d+(\.\d+)?$/.test(quantity) ? plain(sum([quantity, '1'])) : '1';
}

/** Reads pasted rows: an item's code, then a figure for each of the named fields. A lot number is taken as it is. */
async function pastedLines<Line extends ItemLine>(rows: string[][], blank: Line, fields: string[]): Promise<Line[]> {
  if (rows.length > MAX_LINES) {
    notify('Nothing was pasted', `A document holds at most ${MAX_LINES} lines.`);
    return [];
  }
  const unknown: string[] = [];
  const lines = await Promise.all(
    rows.map(async ([code = '', ...cells]) => {
      const item = code === '' ? undefined : await itemWith({ code });
      if (!item) unknown.push(code);
      const typed = fields.map((field, at): [string, string] => {
        const cell = cells[at] ?? '';
        return [field, field === 'lotNumber' ? cell : swapDecimalMark(cell)];
      });
      return { ...blank, ...Object.fromEntries(typed), itemId: item ? itemChoice(item) : null };
    }),
  );
  if (unknown.length > 0) notify('Some lines need an item', `No item has the code ${unknown.slice(0, 5).join(', ')}.`);
  return lines;
}

/** Lets users add, remove, paste and scan lines. `figures` names the fields that follow the item's code, in words. */
export function editingItemLines<Line extends ItemLine>(
  blank: Line,
  figures: Record<string, string>,
): LineEditing<Line> {
  return {
    blank,
    isBlank: isBlankLine,
    pasteHint: ['item code', ...Object.values(figures)].join(', '),
    fromPasted: (rows) => pastedLines(rows, blank, Object.keys(figures)),
    fromScanned: async (code, linesNow) => {
      const item = await scannedItem(code);
      if (!item) return undefined;

      // A scan is one of the stock unit, so it never adds to a line that is in packs.
      const lines = linesNow();
      const listed = lines.findLastIndex((line) => line.itemId?.id === item.id && !('unitId' in line && line.unitId));
      const index = listed >= 0 ? listed : lines.findLastIndex((line) => !isBlankLine(line)) + 1;
      const line = lines[index] ?? blank;
      return { index, line: { ...line, itemId: item, quantity: oneMore(line.quantity) } };
    },
  };
}
