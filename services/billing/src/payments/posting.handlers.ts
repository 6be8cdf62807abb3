import { type Input, type Payment, type PaymentDraft, payments } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { assign, type Call, Handles, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { allocate, assertMayMeet, debtsOn, itemEntities } from '../accounts/allocating';
import type { OpenItemEntity, Side } from '../accounts/open-item.entity';
import { assertCovers, setAgainst } from '../accounts/settling';
import { Books, openBooks, typedAmount } from '../books/books';
import { lookUpParty } from '../books/look-ups';
import { postEntry } from '../books/posting.entity';
import { ownerFor, keepInReach } from '../books/reach';
import { PaymentEntity } from './payment.entity';
import { paymentLifecycle, showPayment } from './show-payment';

interface Prepared {
  books: Books;
  fields: Partial<PaymentEntity>;
  rate: string;
  refunded?: OpenItemEntity;
}

/** The invoices, bills or credit that the payment names, which give it its currency and its division. */
async function itemsNamed(
  { allocations = [], refundOfId }: PaymentDraft,
  side: Side,
  call: Call,
): Promise<OpenItemEntity[]> {
  const { entity, field } = debtsOn[side];
  const ids = refundOfId ? [refundOfId] : allocations.flatMap((allocation) => allocation[field] ?? []);
  const found: OpenItemEntity[] = [];
  for (const kind of refundOfId ? [entity, PaymentEntity] : [entity]) {
    const query = call.db.createQueryBuilder<OpenItemEntity>(kind, 'item').where('item.id = ANY(:ids)', { ids });
    keepInReach(query, call.caller);
    found.push(...(await query.getMany()));
  }
  return found;
}

async function preparePayment(draft: PaymentDraft, call: Call): Promise<Prepared> {
  if (draft.refundOfId && draft.allocations?.length) {
    throw refused('refund-allocated', 'A refund pays back one credit, and settles nothing else.', 'allocations');
  }
  const date = call.dateUpToToday(draft.date);
  const [books, party] = await Promise.all([Books.open(call), lookUpParty(call, draft)]);
  const side = draft.customerId ? 'receivables' : 'payables';
  const items = await itemsNamed(draft, side, call);
  const [first] = items;

  const currency = draft.currency ?? first?.currency ?? party.currency ?? books.baseCurrency;
  const shared = items.every(({ divisionId }) => divisionId === first?.divisionId) ? first?.divisionId : null;
  const division = await ownerFor(call, { divisionId: draft.divisionId ?? shared }, first);
  const givenRate = currency === books.baseCurrency ? undefined : draft.exchangeRate;
  return {
    books,
    fields: { side, date, currency, partyId: party.id, partyName: party.name, ...division },
    rate: plain(givenRate ?? (await books.rateOn(call, currency, date))),
    refunded: draft.refundOfId ? known(first?.isDebt ? null : first, 'credit', 'refundOfId') : undefined,
  };
}

async function payBack(
  work: UnitOfWork,
  books: Books,
  refund: PaymentEntity,
  { table, id }: OpenItemEntity,
): Promise<void> {
  const credit = await work.lock(itemEntities[table], { id });
  assertMayMeet(credit, refund, 'refundOfId');
  assertCovers(credit, refund.total, 'amount');
  await setAgainst(work, books, { credit, debt: refund, amount: refund.total, date: refund.date });
  await work.save(credit, 'refunded');
}

@Controller()
export class PaymentPostingHandlers {
  @Handles(payments.post, preparePayment)
  async post(draft: PaymentDraft, work: UnitOfWork, { books, fields, rate, refunded }: Prepared): Promise<Payment> {
    const { method, reference, note, allocations = [] } = draft;
    const payment = assign(new PaymentEntity(), { ...fields, method, reference, note, refund: Boolean(refunded) });
    const { id, date, currency, direction } = payment;
    books.assertOpenOn(date);
    payment.total = typedAmount(draft.amount, currency, 'amount');
    payment.number = await books.nextNumber(work, direction === 'in' ? 'RCT' : 'PAY', date);

    const onAccount = payment.open(rate, books.baseCurrency);
    const opposite = (amount: string | null | undefined): string => plain(decimal(amount ?? '0').negated());
    const atBank = { amount: opposite(onAccount.amount), currency, foreignAmount: opposite(onAccount.foreignAmount) };
    await postEntry(work, { entryId: id, date, kind: refunded ? 'refund' : 'payment' }, [
      { ...payment.heading, ...atBank, account: 'bank' },
      onAccount,
    ]);

    if (refunded) await payBack(work, books, payment, refunded);
    else await allocate(work, books, payment, { date, allocations });
    return showPayment(work, await work.save(payment, 'posted'));
  }

  @Handles(payments.allocate, openBooks)
  async allocate(input: Input<typeof payments.allocate>, work: UnitOfWork, books: Books): Promise<Payment> {
    const payment = await work.lock(PaymentEntity, input);
    paymentLifecycle.assertCan('allocate', payment);
    await allocate(work, books, payment, input);
    return showPayment(work, await work.save(payment, 'allocated'));
  }
}
