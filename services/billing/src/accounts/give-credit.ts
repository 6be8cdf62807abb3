import { decimal, toAmount } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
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
  await book(work, books, credit, debt.exchangeRate ?? '1');
  const amount = toAmount(decimal(credit.total).clamp(0, debt.balance), credit.currency);
  if (!decimal(amount).isZero()) await setAgainst(work, books, { credit, debt, amount, date: credit.date });
  await work.save(debt, 'credited');
}
