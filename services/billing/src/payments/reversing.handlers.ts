import { type Input, type Output, type Payment, payments } from '@fairlead/contracts';
import { assign, conflict, Handles, notFound, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemEntities } from '../accounts/allocating';
import type { ItemReference, OpenItemEntity } from '../accounts/open-item.entity';
import { SettlementEntity, settlementsOf } from '../accounts/settlement.entity';
import { unsettle } from '../accounts/settling';
import { type Books, openBooks } from '../books/books';
import { latest } from '../books/days';
import { reverseEntry } from '../books/posting.entity';
import { PaymentEntity } from './payment.entity';
import { paymentLifecycle, showPayment } from './show-payment';

type Undoing = typeof payments.undoSettlement;

async function lockItems(work: UnitOfWork, references: readonly (ItemReference | null)[]): Promise<OpenItemEntity[]> {
  const items = new Map<string, OpenItemEntity>();
  for (const reference of references) {
    if (reference) items.set(reference.id, await work.lock(itemEntities[reference.table], { id: reference.id }));
  }
  return [...items.values()];
}

/** The payment must be locked. */
export async function reversePayment(
  work: UnitOfWork,
  books: Books,
  payment: PaymentEntity,
  input: { reason: string; date?: string },
): Promise<void> {
  paymentLifecycle.assertCan('reverse', payment);
  const standing = (await settlementsOf(work, payment)).filter(({ reversedOn }) => !reversedOn);
  const refund = standing.find(({ kind, creditId }) => kind === 'refund' && creditId === payment.id);
  if (refund) throw conflict('has-follow-up', `${refund.debt.number} refunds ${payment.number}. Reverse that first.`);

  const date = latest(work.dateUpToToday(input.date), payment.openSince, ...standing.map((each) => each.date));
  books.assertOpenOn(date);
  const references = standing.map(({ debt, credit }) => (payment.refund ? credit : debt));
  const others = await lockItems(
    work,
    references.toSorted((a, b) => (a?.id ?? '').localeCompare(b?.id ?? '')),
  );
  for (const settlement of standing)
    await unsettle(work, settlement, [payment, ...others], { date, reason: input.reason });
  await work.saveAll(others, 'reopened');

  await reverseEntry(work, payment.id, 'reversal', date);
  payment.close();
  assign(payment, { status: 'reversed', reason: input.reason });
  await work.save(payment, 'reversed', 'reversal');
}

@Controller()
export class ReversingHandlers {
  @Handles(payments.reverse, openBooks)
  async reverse(input: Input<typeof payments.reverse>, work: UnitOfWork, books: Books): Promise<Payment> {
    const payment = await work.lock(PaymentEntity, input);
    await reversePayment(work, books, payment, input);
    return showPayment(work, payment);
  }

  @Handles(payments.undoSettlement, openBooks)
  async undo({ id, date: given, reason }: Input<Undoing>, work: UnitOfWork, books: Books): Promise<Output<Undoing>> {
    const found = await select(work.db, SettlementEntity, { id }).getOne();
    if (!found) throw notFound();
    const items = await lockItems(work, [found.credit, found.debt]);
    if (found.kind === 'refund') throw conflict('wrong-state', `Reverse the refund ${found.debt.number} instead.`);

    // It is read again now that its items are locked, in case someone else undid it first.
    const settlement = await select(work.db, SettlementEntity, { id }).getOneOrFail();
    const date = latest(work.dateUpToToday(given), settlement.date);
    books.assertOpenOn(date);
    await unsettle(work, settlement, items, { date, reason });
    await work.saveAll(items, 'reopened', 'reversal');
    return { reversedOn: date };
  }
}
