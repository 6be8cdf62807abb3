import { decimal, toAmount } from '@fairlead/money';
import { refused, type UnitOfWork } from '@fairlead/service-kit';
import type { Books } from '../books/books';
import { book } from './booking';
import type { PricedDocumentEntity } from './priced-document.entity';
import { setAgainst } from './settling';

/** Books a credit note at its document's rate, and sets it against what is owed there. The rest is kept as credit. */
export async function giveCredit(
  work: UnitOfWork,
  books: Books,
  credit: PricedDocumentEntity,
  debt: PricedDocumentEntity,
): Promise<void> {
  if (decimal(credit.total).greaterThan(debt.balance) && !decimal(debt.writtenOff).isZero()) {
    // Otherwise the excess would be kept as credit, though it was never paid.
    const detail = `${debt.writtenOff} ${debt.currency} of ${debt.label} is written off. Undo that first.`;
    throw refused('written-off', detail, 'lines');
  }
  await book(work, books, credit, debt.exchangeRate ?? '1');
  const amount = toAmount(decimal(credit.total).clamp(0, debt.balance), credit.currency);
  if (!decimal(amount).isZero()) await setAgainst(work, books, { credit, debt, amount, date: credit.date });
  await work.save(debt, 'credited');
}
