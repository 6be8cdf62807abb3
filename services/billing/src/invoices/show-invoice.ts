import { type Invoice, type InvoiceRow, pages } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import type { Context } from '@fairlead/service-kit';
import { followUpsOf, standingOf } from '../accounts/show-document';
import { isOfCreditNotes } from '../accounts/verbs';
import { holdsCreditedWork } from '../earnings/taking-back';
import { partsOfBacking } from '../sending/backing';
import type { InvoiceEntity } from './invoice.entity';
import { lifecycleOf } from './invoice.lifecycle';

function isRuledOut(verb: string, invoice: InvoiceEntity): boolean {
  if (invoice.isHistory) return true;
  if (verb === 'issue') return invoice.claim !== null;
  if (verb === 'refresh') return invoice.origin === 'hand' || invoice.claim !== null;
  if (verb === 'void') return !decimal(invoice.balance).equals(invoice.total);
  if (verb === 'credit') return invoice.status === 'credited';
  return isOfCreditNotes(verb) && !invoice.isOpen;
}

/** A list does not look whether there is work to free. */
export function showInvoiceRow({ caller, today }: Context, invoice: InvoiceEntity, hasWorkToFree = false): InvoiceRow {
  const verbs = lifecycleOf(invoice).actionsFor({ number: invoice.label, status: invoice.status }, caller);
  return {
    ...invoice,
    ...standingOf(invoice, today, pages.invoice),
    kind: invoice.isDebt ? 'invoice' : 'credit-note',
    customerId: invoice.partyId,
    customerName: invoice.partyName,
    actions: verbs.filter((verb) => (verb === 'free-work' ? hasWorkToFree : !isRuledOut(verb, invoice))),
  };
}

export async function showInvoice(context: Context, invoice: InvoiceEntity): Promise<Invoice> {
  const row = showInvoiceRow(context, invoice, await holdsCreditedWork(context, invoice));
  return { ...invoice, ...row, backingParts: partsOfBacking(invoice), ...(await followUpsOf(context, invoice)) };
}
