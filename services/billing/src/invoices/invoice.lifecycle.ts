import type { InvoiceStatus } from '@fairlead/contracts';
import { conflict, Lifecycle } from '@fairlead/service-kit';
import { assertSuitsItsKind } from '../accounts/verbs';
import type { InvoiceEntity } from './invoice.entity';

const OWED: InvoiceStatus[] = ['issued', 'partly-paid'];
const STANDING: InvoiceStatus[] = [...OWED, 'paid', 'credited', 'written-off'];
const needs = 'invoice.write';

/** As SQL, on the alias `invoice`. */
export const IS_OWED = `invoice.credit_for_id IS NULL AND invoice.status IN ('${OWED.join("', '")}')`;

const ofInvoices = new Lifecycle<InvoiceStatus, string>({
  edit: { from: ['draft'], needs, done: 'edited' },
  refresh: { from: ['draft'], needs, done: 'refreshed' },
  issue: { from: ['draft'], needs, done: 'issued' },
  void: { from: ['draft', 'issued'], needs, done: 'voided' },
  send: { from: STANDING, needs, done: 'sent' },
  credit: { from: STANDING, needs, done: 'credited' },
  'free-work': { from: STANDING, needs, done: 'freed of its work' },
  pay: { from: OWED, needs: 'payment.write', done: 'paid' },
  'write-off': { from: OWED, needs: 'payment.write', done: 'written off' },
});

const ofCreditNotes = new Lifecycle<InvoiceStatus, string>({
  send: { from: ['issued'], needs, done: 'sent' },
  allocate: { from: ['issued'], needs: 'payment.write', done: 'allocated' },
  refund: { from: ['issued'], needs: 'payment.write', done: 'refunded' },
});

export function lifecycleOf({ isDebt }: InvoiceEntity): Lifecycle<InvoiceStatus, string> {
  return isDebt ? ofInvoices : ofCreditNotes;
}

type Verb = 'edit' | 'refresh' | 'free-work' | 'issue' | 'void' | 'send' | 'credit' | 'write-off' | 'allocate';

export function assertCan(verb: Verb, invoice: InvoiceEntity): void {
  if (invoice.isHistory)
    throw conflict('is-history', `${invoice.label} was settled in an earlier system, and is only history here.`);
  if (verb !== 'send') assertSuitsItsKind(verb, invoice);
  lifecycleOf(invoice).assertCan(verb, { number: invoice.number ?? 'This invoice', status: invoice.status });
}

export function assertNoClaimPending({ claim }: InvoiceEntity): void {
  if (claim) throw conflict('wrong-state', 'Its logs are still being claimed. Try again shortly.');
}
