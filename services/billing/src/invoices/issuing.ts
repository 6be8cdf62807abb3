import type { Input, invoices, NumberSeries } from '@fairlead/contracts';
import { assign, type Call, select, type UnitOfWork } from '@fairlead/service-kit';
import { book } from '../accounts/booking';
import { Books } from '../books/books';
import { askForCurrentTerms, assertUpToDate, type CurrentTerms } from '../earnings/repricing';
import { InvoiceEntity, type Parties } from './invoice.entity';
import { assertCan, assertNoClaimPending } from './invoice.lifecycle';
import { presentParties } from './parties';

export interface Issuing {
  id: string;
  /** The look-ups hold for this version only. */
  version: number;
  date: string;
  books: Books;
  rate: string;
  parties: Parties;
  present: CurrentTerms;
}

export async function prepareIssue(input: Input<typeof invoices.issue>, call: Call): Promise<Issuing> {
  const invoice = await call.get(InvoiceEntity, input.id);
  assertCan('issue', invoice);
  assertNoClaimPending(invoice);

  const date = input.date ? call.dateUpToToday(input.date) : invoice.date;
  const [books, parties] = await Promise.all([Books.open(call), presentParties(call, invoice.partyId)]);
  const rate = await books.rateOn(call, invoice.currency, date);
  const present = await askForCurrentTerms(call, invoice, books.today);
  return { id: invoice.id, version: input.version ?? invoice.version, date, books, rate, parties, present };
}

/** An invoice that was brought forward keeps its number, which the series passes over if it gets there. */
export async function freeNumber(work: UnitOfWork, books: Books, series: NumberSeries, date: string): Promise<string> {
  const number = await books.nextNumber(work, series, date);
  return (await select(work.db, InvoiceEntity, { number }).getExists())
    ? freeNumber(work, books, series, date)
    : number;
}

/** The series stays locked until commit, and a refusal takes the number back, so there are no gaps. */
export async function issue(
  work: UnitOfWork,
  { id, version, date, books, rate, parties, present }: Issuing,
): Promise<InvoiceEntity> {
  const invoice = await work.lock(InvoiceEntity, { id, version });
  assertCan('issue', invoice);
  await assertUpToDate(work, invoice, present);
  invoice.dateOn(date);
  assign(invoice, { parties, partyName: parties.buyer.name, number: await freeNumber(work, books, 'INV', date) });
  await book(work, books, invoice, rate);
  return work.save(invoice, 'issued');
}
