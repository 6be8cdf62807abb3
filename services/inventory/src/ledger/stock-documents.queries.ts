import type { Input, Page, stockIssues } from '@fairlead/contracts';
import { type Call, filter, paginate, search, type Select, withinDivisions } from '@fairlead/service-kit';
import type { StockDocumentEntity } from './stock-document.entity';

/** A posted document never changes, so there is nothing to do to it. */
export function showPosted<Document extends object>(document: Document): Document & { actions: string[] } {
  return { ...document, actions: [] };
}

/** Pages a query whose alias is `document`. */
export function listPosted<Document extends StockDocumentEntity>(
  call: Call,
  query: Select<Document>,
  input: Input<typeof stockIssues.list>,
  alsoSearched: string[] = [],
): Promise<Page<Document & { actions: string[] }>> {
  withinDivisions(query, call.caller, 'document.division_id');
  search(query, input.q, ['document.number', 'document.note', ...alsoSearched]);
  filter(query, { 'document.warehouse_id = :value': input.warehouseId });
  return paginate(call, query, input, {
    sorts: { date: 'document.date', number: 'document.number', value: 'document.value' },
    toRow: showPosted,
  });
}
