import { conflict } from '@fairlead/service-kit';
import type { PricedDocumentEntity } from './priced-document.entity';

export function isOfCreditNotes(verb: string): boolean {
  return verb === 'allocate' || verb === 'refund';
}

/** A credit note shares its routes with the invoices or the bills, and few of their verbs. */
export function assertSuitsItsKind(verb: string, { label, isDebt }: PricedDocumentEntity): void {
  if (isDebt !== isOfCreditNotes(verb)) return;
  throw conflict('wrong-state', `${label} is ${isDebt ? 'not ' : ''}a credit note, so that can't be done with it.`);
}
