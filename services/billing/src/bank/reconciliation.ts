import { MAX_PAGE_SIZE, type Reconciliation } from '@fairlead/contracts';
import { type Decimal, decimal, type Figure, sum, toAmount } from '@fairlead/money';
import { type Call, countOf, FOR_EVER, sumOf } from '@fairlead/service-kit';
import { earliest } from '../books/days';
import type { BankAccountEntity, BankStatementEntity } from './bank.entities';
import { ON_THE_BANK, type OpenBookLine, openBookLines } from './book-lines';
import { gapsBetween, inTheirOrder } from './statement-rules';

const SUMS = `
  WITH booked AS (SELECT document_id, date, moved FROM (${ON_THE_BANK}) AS line),
  shown AS (SELECT * FROM bank_transactions WHERE bank_account_id = $1 AND date <= $2)
  SELECT (SELECT ${sumOf('moved')} FROM booked) AS books,
    (SELECT ${sumOf('amount')} FROM shown) AS lines,
    (SELECT ${sumOf('amount', 'date < $4')} FROM bank_transactions WHERE bank_account_id = $1) AS "beforeBalances",
    (SELECT ${countOf("status = 'unmatched'")} FROM shown) AS unmatched,
    (SELECT ${sumOf('amount')} FROM bank_clearings
     WHERE bank_account_id = $1 AND cleared_on <= $2 AND document_id IN (SELECT document_id FROM booked)) AS cleared`;

type Sums = Record<'books' | 'lines' | 'beforeBalances' | 'cleared', string> & { unmatched: number };

/**
 * The bank's balance is the books', plus its lines that they lack, less theirs that it lacks, plus what the two opened
 * apart by, plus the statements that are missing. Anything left is unexplained.
 */
export async function reconcile(
  call: Call,
  bank: BankAccountEntity,
  all: readonly BankStatementEntity[],
  asOf: string,
): Promise<Reconciliation> {
  const money = (figure: Figure): string => toAmount(figure, bank.currency);
  const statements = inTheirOrder(all);
  const [first] = statements.filter(({ opening }) => opening !== null).sort((a, b) => a.from.localeCompare(b.from));
  const start = earliest(FOR_EVER, ...statements.map(({ from }) => from));
  const [sums] = await call.db.query<[Sums]>(SUMS, [
    bank.id,
    asOf,
    call.caller.company.baseCurrency,
    first?.from ?? start,
  ]);

  // What was booked before the first statement is in that statement's opening balance.
  const open = await openBookLines(call, bank, asOf);
  const isEarlier = ({ date, isOpening }: OpenBookLine): boolean =>
    isOpening || (statements.length > 0 && date < start);
  const [earlier, notAtBank] = [open.filter(isEarlier), open.filter((line) => !isEarlier(line))];
  const totalOf = (lines: readonly { amount: string }[]): Decimal => sum(lines.map(({ amount }) => amount));

  const gaps = [...gapsBetween(statements).values()].filter(({ to }) => to <= asOf);
  const opening = first?.opening ? decimal(first.opening).minus(sums.beforeBalances) : undefined;
  const carried = opening?.plus(sums.lines).plus(totalOf(gaps));
  // Where the latest statement is over by then, the bank's own figure stands, and not the one that its lines lead to.
  const last = statements.at(-1);
  const balance = last?.closing && last.to <= asOf ? decimal(last.closing) : carried;
  const [notInBooks, openingDifference] = [
    decimal(sums.lines).minus(sums.cleared),
    opening?.minus(totalOf(earlier)) ?? '0',
  ];
  const explained = sum([sums.books, notInBooks, totalOf(notAtBank).negated(), openingDifference, totalOf(gaps)]);

  return {
    asOf,
    currency: bank.currency,
    bank: balance ? money(balance) : null,
    books: money(sums.books),
    notInBooks: money(notInBooks),
    notInBooksCount: sums.unmatched,
    notAtBank: money(totalOf(notAtBank)),
    notAtBankLines: notAtBank.slice(-MAX_PAGE_SIZE),
    notAtBankCount: notAtBank.length,
    openingDifference: money(openingDifference),
    gaps: gaps.map((gap) => ({ ...gap, amount: money(gap.amount) })),
    unexplained: money(carried && balance ? balance.minus(explained) : '0'),
  };
}
