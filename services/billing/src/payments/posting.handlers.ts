import { type Input, type Payment, type PaymentDraft, payments } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { assign, type Call, Handles, known, refused, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { allocate, assertMayMeet, debtsOn, itemEntities } from '../accounts/allocating';
import type { OpenItemEntity, Side } from '../accounts/open-item.entity';
import { assertCovers, setAgainst } from '../accounts/settling';
import { BankAccountEntity } from '../bank/bank.entities';
import { Books, openBooks, typedAmount } from '../books/books';
import { lookUpParty } from '../books/look-ups';
import { postEntry } from '../books/posting.entity';
import { keepInReach, ownerFor } from '../books/reach';
import { Chart } from '../chart/chart';
import { PaymentEntity } from './payment.entity';
import { paymentLifecycle, showPayment } from './show-payment';

export interface PreparedPayment {
  bank?: BankAccountEntity;
  /** Of the bank account's currency, where that is neither the payment's nor the company's. */
  bankRate?: string;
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

/** The one that is named, or else the only one in the payment's currency, or else the one that takes payments which name none. */
async function bankAccountFor(
  { bankAccountId, method }: PaymentDraft,
  currency: string,
  call: Call,
): Promise<BankAccountEntity | undefined> {
  const all = await select(call.db, BankAccountEntity).getMany();
  if (bankAccountId)
    return usable(
      all.find(({ id }) => id === bankAccountId),
      'bank account',
      'bankAccountId',
    );
  if (all.length === 0) return undefined;
  const [only, other] = all.filter(
    (each) => each.active && each.currency === currency && (each.kind === 'cash') === (method === 'cash'),
  );
  if (only && !other) return only;
  const main = (await Chart.read(call)).ofRole('bank');
  return all.find(({ accountId }) => accountId === main.id);
}

/** `isRateKnown` is for a caller that works the rate out from what the bank moved, and so needs none of the day. */
export async function preparePayment(
  draft: PaymentDraft,
  call: Call,
  { isRateKnown = false } = {},
): Promise<PreparedPayment> {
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
  const bank = await bankAccountFor(draft, currency, call);
  const isInBase = bank?.currency === books.baseCurrency;
  const banksRate =
    isInBase && draft.bankAmount ? decimal(draft.bankAmount).dividedBy(draft.amount).toDecimalPlaces(14) : undefined;
  const givenRate = currency === books.baseCurrency || isRateKnown ? '1' : (banksRate ?? draft.exchangeRate);
  const needsBankRate = bank && !isInBase && bank.currency !== currency && !draft.bankAmount && !isRateKnown;
  return {
    books,
    bank,
    bankRate: needsBankRate ? await books.rateOn(call, bank.currency, date) : undefined,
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

export async function postPayment(
  work: UnitOfWork,
  draft: PaymentDraft,
  prepared: PreparedPayment,
): Promise<PaymentEntity> {
  const { books, fields, rate, refunded, bank, bankRate } = prepared;
  const { method, reference, note, allocations = [] } = draft;
  const payment = assign(new PaymentEntity(), { ...fields, method, reference, note, refund: Boolean(refunded) });
  assign(payment, { bankAccountId: bank?.id, bankAccountName: bank?.name });
  const { id, date, currency, direction } = payment;
  books.assertOpenOn(date);
  payment.total = typedAmount(draft.amount, currency, 'amount');
  payment.number = await books.nextNumber(work, direction === 'in' ? 'RCT' : 'PAY', date);

  const onAccount = payment.open(rate, books.baseCurrency);
  const opposite = (amount: string | null | undefined): string => plain(decimal(amount ?? '0').negated());
  const atBank = { amount: opposite(onAccount.amount), currency, foreignAmount: opposite(onAccount.foreignAmount) };
  if (bank && bank.currency !== currency && bank.currency !== books.baseCurrency) {
    const moved = draft.bankAmount
      ? decimal(typedAmount(draft.bankAmount, bank.currency, 'bankAmount')).times(-payment.sign)
      : decimal(atBank.amount).dividedBy(bankRate ?? '1');
    assign(atBank, { currency: bank.currency, foreignAmount: toAmount(moved, bank.currency) });
  }
  await postEntry(work, { entryId: id, date, kind: refunded ? 'refund' : 'payment' }, [
    { ...payment.heading, ...atBank, account: 'bank', accountId: bank?.accountId },
    onAccount,
  ]);

  if (refunded) await payBack(work, books, payment, refunded);
  else await allocate(work, books, payment, { date, allocations });
  return work.save(payment, 'posted');
}

@Controller()
export class PaymentPostingHandlers {
  @Handles(payments.post, (draft, call) => preparePayment(draft, call))
  async post(draft: PaymentDraft, work: UnitOfWork, prepared: PreparedPayment): Promise<Payment> {
    return showPayment(work, await postPayment(work, draft, prepared));
  }

  @Handles(payments.allocate, openBooks)
  async allocate(input: Input<typeof payments.allocate>, work: UnitOfWork, books: Books): Promise<Payment> {
    const payment = await work.lock(PaymentEntity, input);
    paymentLifecycle.assertCan('allocate', payment);
    await allocate(work, books, payment, input);
    return showPayment(work, await work.save(payment, 'allocated'));
  }
}
