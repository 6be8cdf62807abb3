import type { Invoice, InvoiceRow } from '@fairlead/contracts';
import { type Context, daysBetween } from '@fairlead/service-kit';
import { creditNotesOf } from './crediting';
import type { PricedDocumentEntity } from './priced-document.entity';
import { settlementsOf, showSettlement } from './settlement.entity';

export function standingOf(
  document: PricedDocumentEntity,
  today: string,
  pageOf: (id: string) => string,
): Pick<InvoiceRow, 'daysOverdue' | 'creditFor'> {
  const { creditForId: id, creditForNumber, dueOn } = document;
  return {
    daysOverdue: document.isDebt && document.isOpen ? Math.max(daysBetween(dueOn, today), 0) : 0,
    creditFor: id ? { id, number: creditForNumber ?? '', page: pageOf(id) } : null,
  };
}

export async function followUpsOf(
  context: Context,
  document: PricedDocumentEntity,
): Promise<Pick<Invoice, 'settlements' | 'creditNotes'>> {
  const [settlements, creditNotes] = [await settlementsOf(context, document), await creditNotesOf(context, document)];
  return {
    settlements: settlements.map((settlement) => showSettlement(settlement, document, context.caller)),
    creditNotes: creditNotes.map(({ link, total }) => ({ ...link, total })),
  };
}
