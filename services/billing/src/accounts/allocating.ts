import { type Allocating, type Allocation, reaches } from '@fairlead/contracts';
import { type EntityClass, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { type Books, typedAmount } from '../books/books';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { PaymentEntity } from '../payments/payment.entity';
import { BillEntity } from '../vendor-bills/bill.entity';
import type { ItemReference, OpenItemEntity, Side } from './open-item.entity';
import type { PricedDocumentEntity } from './priced-document.entity';
import { assertCovers, setAgainst } from './settling';

export const itemEntities: Record<ItemReference['table'], EntityClass<OpenItemEntity>> = {
  invoice: InvoiceEntity,
  bill: BillEntity,
  payment: PaymentEntity,
};

interface Debts {
  entity: EntityClass<PricedDocumentEntity>;
  noun: string;
  field: 'invoiceId' | 'billId';
}

export const debtsOn: Record<Side, Debts> = {
  receivables: { entity: InvoiceEntity, noun: 'invoice', field: 'invoiceId' },
  payables: { entity: BillEntity, noun: 'bill', field: 'billId' },
};

export function assertMayMeet(credit: OpenItemEntity, debt: OpenItemEntity, field: string): void {
  if (credit.partyId !== debt.partyId) {
    throw refused('other-party', `One is ${debt.partyName}'s, and the other is ${credit.partyName}'s.`, field);
  }
  if (credit.currency !== debt.currency) {
    const remedy = "Enter a payment in the currency of what it settles, with the bank's rate.";
    throw refused('other-currency', `${credit.currency} can't be set against ${debt.currency}. ${remedy}`, field);
  }
  if (credit.divisionId !== null && credit.divisionId !== debt.divisionId) {
    throw refused('other-division', `This credit settles only what is ${credit.divisionName ?? ''}'s.`, field);
  }
}

function assertPayable(debt: PricedDocumentEntity, field: string): void {
  if (debt.status === 'held') {
    throw refused('bill-held', `${debt.label} differs from its order. It must be released before it is paid.`, field);
  }
  if (debt.isDebt && debt.openSince !== null) return;
  const state = debt.isDebt ? `is ${debt.status === 'draft' ? 'not issued' : debt.status}` : 'is a credit note';
  throw refused('not-payable', `${debt.label} ${state}, so nothing can be set against it.`, field);
}

/** Sets a locked or new credit against debts. These are locked together, so two at once never both take a balance. */
export async function allocate(
  work: UnitOfWork,
  books: Books,
  credit: OpenItemEntity,
  { date, allocations }: Allocating,
): Promise<void> {
  const { entity, noun, field } = debtsOn[credit.side];
  const ids = allocations.flatMap((allocation: Allocation) => allocation[field] ?? []);
  const locked = await work.lockByIds(entity, ids);
  const debts = locked.filter((debt) => reaches(work.caller, debt.describe()));

  for (const [index, allocation] of allocations.entries()) {
    const [debtField, amountField] = [`allocations.${index}.${field}`, `allocations.${index}.amount`];
    const debt = known(
      debts.find(({ id }) => id === allocation[field]),
      noun,
      debtField,
    );
    assertPayable(debt, debtField);
    assertMayMeet(credit, debt, debtField);

    const amount = typedAmount(allocation.amount, credit.currency, amountField);
    assertCovers(debt, amount, amountField);
    assertCovers(credit, amount, amountField);
    await setAgainst(work, books, { credit, debt, amount, date: work.dateUpToToday(date) });
  }
  await work.saveAll(debts, credit.table === 'payment' ? 'paid' : 'credited');
}
