import { type Caller, holds, type Page, type StockDocumentListInput } from '@fairlead/contracts';
import { type Call, filter, paginate, search, type Select, withinReach } from '@fairlead/service-kit';
import type { StockDocumentEntity } from './stock-document.entity';

export type Shown<Document> = Document & { reversed: boolean; actions: string[] };

/** `verbs` are what else the caller may do with it while it stands. */
export function showPosted<Document extends StockDocumentEntity>(
  document: Document,
  caller: Caller,
  verbs: string[] = [],
): Shown<Document> {
  const reversed = document.reversal !== null;
  const mayReverse = holds(caller, 'stock.reverse') && document.posting.kind !== 'reversal';
  return { ...document, reversed, actions: reversed ? [] : [...verbs, ...(mayReverse ? ['reverse'] : [])] };
}

/** Pages a query whose alias is `document`. */
export function listPosted<Document extends StockDocumentEntity>(
  call: Call,
  query: Select<Document>,
  input: StockDocumentListInput,
  alsoSearched: string[] = [],
): Promise<Page<Shown<Document>>> {
  withinReach(query, call.caller, 'document');
  filter(query, { 'document.warehouse_id = :value': input.warehouseId });
  return pagePosted(call, query, input, alsoSearched, (document) => showPosted(document, call.caller));
}

/** The same, for a query that is already kept to the caller's divisions and the warehouse. */
export function pagePosted<Document extends StockDocumentEntity, Row>(
  call: Call,
  query: Select<Document>,
  input: StockDocumentListInput,
  alsoSearched: string[],
  toRow: (document: Document) => Row,
): Promise<Page<Row>> {
  search(query, input.q, ['document.number', 'document.note', ...alsoSearched]);
  return paginate(call, query, input, {
    sorts: { date: 'document.date', number: 'document.number', value: 'document.value' },
    toRow,
  });
}
