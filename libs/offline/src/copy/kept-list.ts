import {
  customFieldsOf,
  customisedBy,
  type HasCustomValues,
  type Input,
  type ListInput,
  type Master,
  type Operation,
  type Output,
  type Page,
  type RecordTypeName,
  type Sent,
} from '@fairlead/contracts';
import { passesCustomFilter, readCustomFilters } from '@fairlead/rules';
import { type CopyView, NotKept } from './copy-view';
import { byIds, KeptPart, type PartDefinition, type RowIn, type ShoreReader } from './kept-part';

type Fields = Record<string, unknown>;
type Filters<Op extends Operation, Row> = {
  [Name in keyof Input<Op>]?: (row: Row, value: NonNullable<Input<Op>[Name]>, copy: CopyView) => boolean;
};

/** How a device narrows and orders a list, as the server would. */
export interface Listing<Op extends Operation, Row> {
  searched?: (row: Row) => (string | null | undefined)[];
  /** One that is left out compares the row's field of the same name. If the row has none, only the server can answer. */
  filters?: Filters<Op, Row>;
  /** Likewise. */
  sorts?: Record<string, (row: Row) => string | number>;
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Whether each of the words stands in one of the texts. */
export function matcherOf(words = ''): (texts: (string | null | undefined)[]) => boolean {
  const wanted = folded(words).split(/\s+/).filter(Boolean);
  return (texts) => {
    const all = wanted.length > 0 ? folded(texts.join('\n')) : '';
    return wanted.every((word) => all.includes(word));
  };
}

export function customWordsOf({ custom = {} }: HasCustomValues): string[] {
  return Object.values(custom).filter((value) => typeof value === 'string');
}

function keptToCustomFilters<Row>(rows: Row[], list: Operation, given: Record<string, string>, copy: CopyView): Row[] {
  const filters = readCustomFilters(customFieldsOf(copy.profile, customisedBy(list)), given);
  return rows.filter((row) => filters.every((each) => passesCustomFilter((row as HasCustomValues).custom ?? {}, each)));
}

function hasValue(row: Fields, name: string, value: unknown): boolean {
  if (!(name in row)) throw new NotKept();
  const held = row[name];
  return typeof held === 'string' ? held.toLowerCase() === String(value).toLowerCase() : held === value;
}

function compare(a: unknown, b: unknown): number {
  return typeof a === 'number' ? a - Number(b) : collator.compare(String(a), String(b));
}

export function matching<Op extends Operation, Row>(
  rows: Row[],
  input: Input<Op>,
  listing: Listing<Op, Row>,
  copy: CopyView,
): Row[] {
  const matches = matcherOf((input as Partial<ListInput>).q);
  const filters = (listing.filters ?? {}) as Record<
    string,
    ((row: Row, value: unknown, copy: CopyView) => boolean) | undefined
  >;
  const given = Object.entries(input).filter(
    ([name, value]) => value !== undefined && !['q', 'sort', 'limit', 'cursor'].includes(name),
  );
  return rows.filter(
    (row) =>
      given.every(([name, value]) => filters[name]?.(row, value, copy) ?? hasValue(row as Fields, name, value)) &&
      matches([...(listing.searched?.(row) ?? []), ...customWordsOf(row as HasCustomValues)]),
  );
}

/** The server's cursors are base64, and a copy's are plain numbers, so neither is taken for the other. */
export function isCopyCursor(cursor: unknown): boolean {
  return typeof cursor === 'string' && /^\d+$/.test(cursor);
}

export function pageOfRows<Row extends { id: string }>(
  rows: Row[],
  { sort, limit, cursor }: ListInput,
  sorts: Listing<Operation, Row>['sorts'] = {},
): Page<Row> {
  if (cursor && !isCopyCursor(cursor)) throw new NotKept();
  const key = sort.replace(/^-/, '');
  const keyOf = sorts[key] ?? ((row: Row): unknown => (row as Fields)[key]);
  const sorted = rows.toSorted((a, b) => compare(keyOf(a), keyOf(b)) || (a.id < b.id ? -1 : 1));
  if (sort.startsWith('-')) sorted.reverse();

  const start = Number(cursor ?? 0);
  const end = start + limit;
  // Eight digits are also well-formed base64, which a list's input asks of a cursor.
  const nextCursor = end < rows.length ? String(end).padStart(8, '0') : null;
  return { items: sorted.slice(start, end), nextCursor, total: rows.length };
}

export interface ListDefinition<List extends Operation, Row>
  extends Listing<List, Row>, Pick<PartDefinition<Row, RowIn<List>>, 'name' | 'present' | 'hit' | 'answers'> {
  list: List;
  /** The rows that belong to the working set. All of the list when left out. */
  collect?: (reader: ShoreReader) => Promise<RowIn<List>[]>;
}

function listPart<List extends Operation, Row extends { id: string }>(
  definition: ListDefinition<List, Row>,
  get: Operation | undefined,
  detail: Operation | undefined,
): KeptPart<Row, RowIn<List>> {
  const { list, collect = (reader): Promise<RowIn<List>[]> => reader.list(list, {} as Sent<List>) } = definition;
  const listed = (asked: ListInput, copy: CopyView, part: KeptPart<Row, unknown>): Page<Row> => {
    const { custom, ...input } = asked as ListInput & { custom?: Record<string, string> };
    const rows = custom ? keptToCustomFilters(copy.rows(part), list, custom, copy) : copy.rows(part);
    return pageOfRows(matching(rows, input as Input<List>, definition, copy), input, definition.sorts);
  };

  return new KeptPart<Row, RowIn<List>>({
    ...definition,
    source: list,
    detail,
    collect: async (reader) => byIds((await collect(reader)) as (RowIn<List> & { id: string })[]),
    answers: (part) => [
      ...(definition.answers?.(part) ?? []),
      { operation: list, give: (input: ListInput, copy) => listed(input, copy, part) },
      ...(get ? [{ operation: get, give: ({ id }: { id: string }, copy: CopyView) => copy.get(part, id) }] : []),
    ],
  });
}

/** A list whose rows are the whole records, so that they answer its `get` too, if it has one. */
export function keptList<List extends Operation>(
  definition: ListDefinition<List, RowIn<List> & { id: string }> & { get?: Operation },
): KeptPart<RowIn<List> & { id: string }, RowIn<List>> {
  return listPart(definition, definition.get, undefined);
}

/** A list of documents, each of which is kept whole, as its `get` gives it. */
export function keptDocuments<List extends Operation, Get extends Operation>(
  definition: ListDefinition<List, Output<Get> & { id: string }> & { get: Get },
): KeptPart<Output<Get> & { id: string }, RowIn<List>> {
  return listPart(definition, definition.get, definition.get);
}

/** How most masters are searched, and found by search. */
export function asMaster(type: RecordTypeName): Pick<ListDefinition<Operation, Master>, 'searched' | 'hit'> {
  return { searched: ({ code, name }) => [code, name], hit: ({ code, name }) => ({ type, label: `${code} ${name}` }) };
}
