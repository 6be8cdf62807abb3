import { type BankMatch, type DocumentLink, numbersOf, type PaymentDraft } from '@fairlead/contracts';
import { type Decimal, decimal, type Figure, plain, sum, toAmount } from '@fairlead/money';
import { assign, type Call, conflict, known, knownOnceFound, refused, type UnitOfWork } from '@fairlead/service-kit';
import type { OpenItemEntity } from '../accounts/open-item.entity';
import type { Books } from '../books/books';
import { earliest } from '../books/days';
import { holdPeriodLock, openDayFor, readPeriodLock } from '../books/period-lock';
import { Chart } from '../chart/chart';
import {
  entryLine,
  type LinePurpose,
  lookUpPurposes,
  postJournalEntry,
  reverseJournalEntry,
} from '../entries/entering';
import { JournalEntryEntity, type JournalEntryLineEntity } from '../entries/journal-entry.entity';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { PaymentEntity } from '../payments/payment.entity';
import { postPayment, type PreparedPayment, preparePayment } from '../payments/posting.handlers';
import { reversePayment } from '../payments/reversing.handlers';
import { BillEntity } from '../vendor-bills/bill.entity';
import { BankAccountEntity, BankTransactionEntity } from './bank.entities';
import { openBookLines } from './book-lines';
import { present } from './formats/read-statement';

/** What a match needs from other services, and from before its transaction. */
export interface Matching {
  books: Books;
  /** The day of what it posts: the line's own, or the first open one. */
  date: string;
  purpose: LinePurpose;
  /** Base currency for one unit of each currency that it touches. */
  rates: Map<string, string>;
  payment?: { draft: PaymentDraft; prepared: PreparedPayment };
}

async function paymentFor(
  call: Call,
  line: BankTransactionEntity,
  match: BankMatch,
  date: string,
): Promise<Matching['payment']> {
  const { allocations = [], customerId, vendorId } = match;
  const [first] = allocations;
  if (!first && !customerId && !vendorId) return undefined;
  const entity = first?.invoiceId ? InvoiceEntity : BillEntity;
  const debt =
    first &&
    (await knownOnceFound<OpenItemEntity>(
      call.get<OpenItemEntity>(entity, first.invoiceId ?? first.billId ?? ''),
      'invoice or bill',
      'allocations',
    ));
  const party = debt ? { [first.invoiceId ? 'customerId' : 'vendorId']: debt.partyId } : { customerId, vendorId };
  if (Boolean(party.customerId) !== Number(line.amount) > 0) {
    const detail = "Money in pays a customer's invoices, and money out a vendor's bills.";
    throw refused(
      'wrong-direction',
      `${detail} For a refund, post it on the credit first, and match this line to that.`,
      'allocations',
    );
  }

  const draft = {
    ...party,
    ...{ date, allocations, amount: '1', bankAccountId: line.bankAccountId },
    currency: debt?.currency ?? line.currency,
    reference: line.text.slice(0, 100) || null,
  };
  return { draft, prepared: await preparePayment(draft, call, { isRateKnown: draft.currency !== line.currency }) };
}

export async function prepareMatch(
  call: Call,
  books: Books,
  line: BankTransactionEntity,
  match: BankMatch,
): Promise<Matching> {
  const date = openDayFor(await readPeriodLock(call), earliest(line.date, call.today));
  const other = match.transferAccountId
    ? await knownOnceFound(call.get(BankAccountEntity, match.transferAccountId), 'bank account', 'transferAccountId')
    : undefined;
  const payment = await paymentFor(call, line, match, date);
  const isInBase = (currency?: string): boolean => currency === books.baseCurrency;
  // With both ends of a transfer known and one in the base currency, the bank has set the rate.
  const needsRates =
    (payment ?? match.accountId ?? other) &&
    !(match.counterpartId && (isInBase(other?.currency) || isInBase(line.currency)));
  const currencies = needsRates ? present(line.currency, match.counterpartId ? undefined : other?.currency) : [];
  const rates = new Map<string, string>();
  for (const currency of currencies) rates.set(currency, await books.rateOn(call, currency, date));
  const [purpose = {}] = await lookUpPurposes(call, [match], (_index, field) => field);
  return { books, date, purpose, rates, payment };
}

type Clearing = DocumentLink & { amount: string };

/** Posts one bank line. Each step takes its part of the line, and together they must take all of it. */
class LineMatcher {
  readonly clearings: Clearing[] = [];
  private left: Decimal;

  constructor(
    private readonly work: UnitOfWork,
    private readonly bank: BankAccountEntity,
    private readonly line: BankTransactionEntity,
    private readonly matching: Matching,
  ) {
    this.left = decimal(line.amount);
  }

  async clear(documentIds: readonly string[]): Promise<void> {
    const open = documentIds.length > 0 ? await openBookLines(this.work, this.bank) : [];
    for (const id of new Set(documentIds)) {
      const found = open.find((each) => each.id === id);
      if (!found)
        throw refused('not-open', 'That is reversed, or matched to another line. Choose again.', 'documentIds');
      this.take(found, found.amount);
    }
  }

  /** With no account for the rest, all that is left is the payment, and what its invoices don't take is kept as credit. */
  async pay({ accountId, accountAmount }: BankMatch): Promise<void> {
    const { payment, rates, books } = this.matching;
    if (!payment) return;
    const { draft, prepared } = payment;
    const sign = Math.sign(Number(this.line.amount));
    const allocated = sum((draft.allocations ?? []).map(({ amount }) => amount));
    const isForeign = draft.currency !== this.bank.currency;
    const takesTheRest = accountId && !accountAmount && !isForeign && !allocated.isZero();
    const moved = takesTheRest ? allocated : this.left.minus(accountId ? (accountAmount ?? '0') : '0').times(sign);
    if (moved.lte(0) || (!isForeign && moved.lessThan(allocated))) {
      const figures = `${toAmount(allocated, this.bank.currency)} is allocated, and the line leaves ${toAmount(moved, this.bank.currency)}`;
      throw refused(
        'over-allocation',
        `${figures}. Allocate less, or name an account for the difference.`,
        'allocations',
      );
    }

    const total = isForeign ? allocated : moved;
    const inBase = draft.currency === books.baseCurrency ? total : moved.times(rates.get(this.bank.currency) ?? '1');
    const terms = { ...prepared, rate: plain(inBase.dividedBy(total).toDecimalPlaces(14)) };
    const posted = await postPayment(this.work, { ...draft, amount: plain(total), bankAmount: plain(moved) }, terms);
    this.line.posted = { paymentId: posted.id };
    this.take(posted.link, moved.times(sign));
  }

  async transfer(other: BankAccountEntity, counterpart: BankTransactionEntity | undefined): Promise<void> {
    const { books, rates } = this.matching;
    const arrived = counterpart && decimal(counterpart.amount);
    const isSame = other.currency === this.bank.currency;
    if (arrived && (isSame ? !arrived.plus(this.left).isZero() : arrived.times(this.left).gte(0))) {
      const detail = `That line is for ${counterpart.amount}, and this one leaves ${toAmount(this.left, this.bank.currency)}.`;
      throw refused('other-amount', `${detail} Match each of the two by itself.`, 'counterpartId');
    }
    const base = arrived && other.currency === books.baseCurrency ? arrived.negated() : this.inBase(this.left);
    const moved =
      arrived ?? (isSame ? this.left.negated() : base.negated().dividedBy(rates.get(other.currency) ?? '1'));
    const [from, to] = this.left.isNegative() ? [this.bank, other] : [other, this.bank];
    const entry = await this.enter(`Transfer from ${from.name} to ${to.name}`, base, (chart) =>
      this.onBank(chart, other, base.negated(), moved),
    );
    if (!counterpart) return;

    this.line.counterpartId = counterpart.id;
    await saveMatch(this.work, assign(counterpart, { counterpartId: this.line.id }), [
      { ...entry.link, amount: counterpart.amount },
    ]);
  }

  async book(accountId: string): Promise<void> {
    if (this.left.isZero()) return;
    const base = this.inBase(this.left);
    const description = present(this.line.name, this.line.text).join(', ').slice(0, 300) || this.bank.name;
    await this.enter(description, base, (chart) => {
      const account = chart.open(accountId, 'accountId');
      if (account.cash)
        throw refused('bank-account', `${account.label} holds money. Match this as a transfer.`, 'accountId');
      return entryLine(account, base.negated(), this.matching.purpose);
    });
  }

  assertWhole(): void {
    if (this.left.isZero()) return;
    const left = `${toAmount(this.left, this.bank.currency)} ${this.bank.currency}`;
    throw refused(
      'not-explained',
      `${left} of this line is left over. Name an account for it, or choose what it pays.`,
      'accountId',
    );
  }

  private inBase(amount: Decimal): Decimal {
    const { books, rates } = this.matching;
    return decimal(toAmount(amount.times(rates.get(this.bank.currency) ?? '1'), books.baseCurrency));
  }

  private onBank(
    chart: Chart,
    { accountId, currency }: BankAccountEntity,
    base: Decimal,
    moved: Decimal,
  ): JournalEntryLineEntity {
    const foreign =
      currency === this.matching.books.baseCurrency ? {} : { currency, foreignAmount: toAmount(moved, currency) };
    return entryLine(known(chart.find(accountId), 'account', 'accountId'), base, foreign);
  }

  /** An entry for all that is left. */
  private async enter(
    description: string,
    base: Decimal,
    otherSide: (chart: Chart) => JournalEntryLineEntity,
  ): Promise<JournalEntryEntity> {
    const { books, date } = this.matching;
    const chart = await Chart.read(this.work);
    const lines = [this.onBank(chart, this.bank, base, this.left), otherSide(chart)];
    const entry = await postJournalEntry(
      this.work,
      books,
      assign(new JournalEntryEntity(), { date, description, origin: 'bank', lines }),
    );
    this.line.posted = { ...this.line.posted, entryId: entry.id };
    this.take(entry.link, this.left);
    return entry;
  }

  private take({ id, number, page }: DocumentLink, amount: Figure): void {
    this.clearings.push({ id, number, page, amount: plain(amount) });
    this.left = this.left.minus(amount);
  }
}

async function saveMatch(work: UnitOfWork, line: BankTransactionEntity, clearings: readonly Clearing[]): Promise<void> {
  await work.db.query(
    `INSERT INTO bank_clearings SELECT $1, $2, id, amount, $3 FROM json_to_recordset($4) AS given (id uuid, amount numeric)`,
    [line.id, line.bankAccountId, line.date, JSON.stringify(clearings)],
  );
  const matchedTo = clearings.map(({ id, number, page }) => ({ id, number, page }));
  await work.save(assign(line, { status: 'matched', matchedTo }), 'matched');
}

function assertUnmatched(line: BankTransactionEntity): BankTransactionEntity {
  if (line.status === 'unmatched') return line;
  throw conflict(
    'wrong-state',
    `The line of ${line.describe().label} is matched to ${numbersOf(line.matchedTo)} already.`,
  );
}

/** Matches take turns, since a transfer is on two accounts and a payment in the books fits only one line. */
export function lockMatching(work: UnitOfWork): Promise<void> {
  return work.lockName('bank matching');
}

export async function applyMatch(
  work: UnitOfWork,
  which: { id: string; version?: number },
  match: BankMatch,
  matching: Matching,
): Promise<BankTransactionEntity> {
  await lockMatching(work);
  const line = assertUnmatched(await work.lock(BankTransactionEntity, which));
  const bank = await work.get(BankAccountEntity, line.bankAccountId);
  const { documentIds = [], transferAccountId, counterpartId, accountId } = match;
  if (transferAccountId && (transferAccountId === bank.id || accountId || matching.payment || documentIds.length > 0)) {
    throw refused(
      'not-a-transfer',
      'A transfer is the whole line, to or from another of our accounts.',
      'transferAccountId',
    );
  }

  const matcher = new LineMatcher(work, bank, line, matching);
  await matcher.clear(documentIds);
  await matcher.pay(match);
  if (transferAccountId) {
    const [found] = counterpartId
      ? await work.lockAll(BankTransactionEntity, { id: counterpartId, bankAccountId: transferAccountId })
      : [];
    const counterpart = counterpartId ? assertUnmatched(known(found, 'bank line', 'counterpartId')) : undefined;
    await matcher.transfer(await work.get(BankAccountEntity, transferAccountId), counterpart);
  }
  if (accountId) await matcher.book(accountId);
  matcher.assertWhole();
  await saveMatch(work, line, matcher.clearings);
  return line;
}

/** What the match posted is reversed on its own day. Any other line that was matched to that is open again too. */
export async function undoMatch(
  work: UnitOfWork,
  books: Books,
  which: { id: string; version?: number },
): Promise<BankTransactionEntity> {
  await lockMatching(work);
  const line = await work.lock(BankTransactionEntity, which);
  if (line.status !== 'matched') throw conflict('wrong-state', 'This line is not matched.');
  const lines = [line];
  const lock = await holdPeriodLock(work);
  const reason = 'Its bank line was unmatched';

  for (const each of lines) {
    const { paymentId, entryId } = each.posted;
    const payment = paymentId ? await work.lock(PaymentEntity, { id: paymentId }) : undefined;
    if (payment?.status === 'posted')
      await reversePayment(work, books, payment, { reason, date: openDayFor(lock, payment.date) });
    if (entryId) await reverseJournalEntry(work, await work.lock(JournalEntryEntity, { id: entryId }), reason);

    const follows = `record.id <> ALL(:ids) AND (record.id = :counterpartId
      OR record.id IN (SELECT transaction_id FROM bank_clearings WHERE document_id = ANY(:postedIds)))`;
    const terms = {
      ids: lines.map(({ id }) => id),
      counterpartId: each.counterpartId,
      postedIds: present(paymentId, entryId),
    };
    lines.push(...(await work.lockAll(BankTransactionEntity, follows, terms)));
  }
  await work.db.query('DELETE FROM bank_clearings WHERE transaction_id = ANY($1)', [lines.map(({ id }) => id)]);
  for (const each of lines) assign(each, { status: 'unmatched', matchedTo: [], posted: {}, counterpartId: null });
  await work.saveAll(lines, 'unmatched', 'reversal');
  return line;
}
