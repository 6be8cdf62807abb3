import type { Settlement, WritingOff } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { assign, conflict, refused, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { type Books, typedAmount } from '../books/books';
import { latest } from '../books/days';
import { postEntry, reverseEntry } from '../books/posting.entity';
import type { OpenItemEntity } from './open-item.entity';
import { SettlementEntity } from './settlement.entity';

// These change items that the caller has locked, and leave it to the caller to save them.

interface Setting {
  credit: OpenItemEntity;
  debt: OpenItemEntity;
  amount: string;
  date: string;
}

export function assertCovers(item: OpenItemEntity, amount: string, field: string): void {
  if (decimal(amount).lte(item.balance)) return;
  const left = `${item.balance} ${item.currency}`;
  const detail = item.isDebt ? `Only ${left} is owed on ${item.label}.` : `Only ${left} of the credit is left.`;
  throw refused('over-allocation', `${detail} Enter that or less.`, field);
}

function kindOf({ credit, debt }: Setting): Settlement['kind'] {
  if (debt.table === 'payment') return 'refund';
  return credit.table === 'payment' ? 'payment' : 'credit';
}

/** Each item gives up the amount at its own rate. What the two differ by is an exchange gain or loss. */
export async function setAgainst(work: UnitOfWork, books: Books, setting: Setting): Promise<void> {
  const { credit, debt, amount } = setting;
  const { baseCurrency } = books;
  const date = latest(setting.date, credit.openSince, debt.openSince);
  books.assertOpenOn(date);

  const [debtBase, creditBase] = [debt.baseValueOf(amount, baseCurrency), credit.baseValueOf(amount, baseCurrency)];
  const loss = decimal(debtBase).minus(creditBase).times(debt.sign);
  const settlement = assign(new SettlementEntity(), {
    kind: kindOf(setting),
    date,
    amount,
    debtBase,
    creditBase,
    debtId: debt.id,
    debt: debt.asReference,
    creditId: credit.id,
    credit: credit.asReference,
    exchangeDifference: toAmount(loss.negated(), baseCurrency),
  });
  debt.settle(settlement.kind, amount, debtBase);
  credit.settle(settlement.kind, amount, creditBase);

  const taken = decimal(amount).negated();
  await writeRows(work.db, [settlement]);
  await postEntry(work, { entryId: settlement.id, date, kind: 'allocation', internal: loss.isZero() }, [
    credit.accountLine(taken, decimal(creditBase).negated()),
    debt.accountLine(taken, decimal(debtBase).negated()),
    { ...debt.heading, account: 'exchange-differences', amount: plain(loss) },
  ]);
}

export async function writeOff(work: UnitOfWork, books: Books, debt: OpenItemEntity, input: WritingOff): Promise<void> {
  const amount = typedAmount(input.amount ?? debt.balance, debt.currency, 'amount');
  assertCovers(debt, amount, 'amount');
  const date = latest(work.dateUpToToday(input.date), debt.openSince);
  books.assertOpenOn(date);

  const debtBase = debt.baseValueOf(amount, books.baseCurrency);
  const settlement = assign(new SettlementEntity(), {
    kind: 'write-off' as const,
    date,
    amount,
    reason: input.reason,
    debtId: debt.id,
    debt: debt.asReference,
    debtBase,
    exchangeDifference: toAmount('0', books.baseCurrency),
  });
  debt.settle(settlement.kind, amount, debtBase);

  await writeRows(work.db, [settlement]);
  await postEntry(work, { entryId: settlement.id, date, kind: 'write-off' }, [
    debt.accountLine(decimal(amount).negated(), decimal(debtBase).negated()),
    { ...debt.heading, account: 'write-offs', amount: plain(decimal(debtBase).times(debt.sign)) },
  ]);
}

/** `items` holds its debt, and its credit if it has one. */
export async function unsettle(
  work: UnitOfWork,
  settlement: SettlementEntity,
  items: readonly OpenItemEntity[],
  { date, reason }: { date: string; reason: string },
): Promise<void> {
  if (settlement.reversedOn) throw conflict('wrong-state', `This was undone on ${settlement.reversedOn}.`);
  const { kind, amount, debtId, debtBase, creditId, creditBase } = settlement;

  for (const item of items.filter(({ id }) => id === debtId || id === creditId)) {
    item.settle(kind, decimal(amount).negated(), decimal(item.id === debtId ? debtBase : creditBase).negated());
    item.openSince = latest(date, item.openSince);
  }
  const reasons = [settlement.reason, `Undone: ${reason}`].filter(Boolean).join('\n');
  await writeRows(work.db, [assign(settlement, { reversedOn: date, reason: reasons })]);
  await reverseEntry(work, settlement.id, `${kind === 'write-off' ? kind : 'allocation'}-undone`, date);
}
