import { decimal, plain, sum, toPrice } from '@fairlead/money';
import { FOR_EVER, type Period, refused } from '@fairlead/service-kit';
import { earliest } from '../books/days';
import type { BankAccountEntity, BankStatementEntity, BankTransactionEntity } from './bank.entities';
import type { ReadStatement } from './formats/read-statement';

type Balanced = Pick<BankStatementEntity, 'id' | 'from' | 'to' | 'opening' | 'closing' | 'overlap'>;

function bareNumber(number: string, currency: string): string {
  const letters = number.toUpperCase().replace(/[^A-Z\d]/g, '');
  return (letters.endsWith(currency) ? letters.slice(0, -3) : letters).replace(/^0+/, '');
}

/** A statement may give the short number of an account that is kept by its IBAN, or put a bank's code before it. */
export function isSameAccount(theirs: string, ours: string, currency: string): boolean {
  const own = bareNumber(ours, currency);
  const named = [theirs, theirs.slice(theirs.lastIndexOf('/') + 1)].map((each) => bareNumber(each, currency));
  return named.some(
    (each) => each === own || (Math.min(each.length, own.length) >= 6 && (own.endsWith(each) || each.endsWith(own))),
  );
}

export function assertSound(
  statement: ReadStatement,
  account: Pick<BankAccountEntity, 'name' | 'number' | 'currency'>,
): void {
  const { opening, closing, lines, reference } = statement;
  const { name, number, currency } = account;
  const which = reference ? `Statement ${reference.slice(0, 60)}` : 'This statement';
  const other = statement.accounts.find((each) => number && !isSameAccount(each, number, currency));
  if (other) {
    throw refused(
      'other-account',
      `${which} is for account ${other.slice(0, 60)}, and ${name} is ${number ?? ''}. Import it there.`,
    );
  }

  const moved = sum(lines.map(({ amount }) => amount));
  if (opening !== undefined && closing !== undefined && !moved.plus(opening).equals(closing)) {
    const [from, by, reached, stated] = [opening, moved, moved.plus(opening), closing].map((each) =>
      toPrice(each, currency),
    );
    const figures = `opens at ${from}, and its lines come to ${by}. That leads to ${reached}, but it closes at ${stated}`;
    throw refused('unbalanced-statement', `${which} ${figures}. Download it again whole, or ask the bank.`);
  }
  const foreign = statement.currencies.find((each) => each !== currency);
  if (foreign)
    throw refused('other-currency', `${which} is in ${foreign.slice(0, 10)}, and ${name} is in ${currency}.`);
}

const agree = (a: string | null, b: string | null): boolean => a !== null && b !== null && decimal(a).equals(b);

/** One begins where the other ends. Two that begin or end at the same balance may cover the same lines. */
function leadsTo(earlier: Balanced, later: Balanced): boolean {
  return agree(earlier.closing, later.opening) && earlier.to <= later.from;
}

/** The stored statements that the balances show to lie wholly before or after a new one, though they share a day. */
export function apartFrom(statement: Balanced, stored: readonly Balanced[]): Set<string> {
  const apart = new Set<string>();
  const follow = (among: Balanced[], isNext: (reached: Balanced, other: Balanced) => boolean): void => {
    const reached = [statement];
    for (const each of reached)
      reached.push(...among.filter((other) => !reached.includes(other) && isNext(each, other)));
    for (const { id } of reached) apart.add(id);
  };
  const near = stored.filter(({ from, to }) => from <= statement.to && to >= statement.from);
  follow(
    near.filter(({ opening }) => !agree(opening, statement.opening)),
    (reached, other) => leadsTo(other, reached),
  );
  follow(
    near.filter(({ closing }) => !agree(closing, statement.closing)),
    (reached, other) => leadsTo(reached, other),
  );
  return apart;
}

export type ComparedLine = Pick<BankTransactionEntity, 'date' | 'amount' | 'text' | 'name' | 'bankReference'> & {
  format: ReadStatement['format'];
};

const wordsOf = ({ name, text }: ComparedLine): string => `${name ?? ''}${text}`.replace(/\s/g, '').toLowerCase();

/** From the surest way to know a line again to the least sure. Each is for two lines of one day and amount. */
const LIKENESSES: ((line: ComparedLine, other: ComparedLine) => boolean)[] = [
  (line, other) =>
    line.bankReference !== null && line.bankReference === other.bankReference && wordsOf(line) === wordsOf(other),
  (line, other) => line.bankReference !== null && line.bankReference === other.bankReference,
  (line, other) => !(line.bankReference && other.bankReference) && wordsOf(line) === wordsOf(other),
  // Each format words a line in its own way.
  (line, other) => line.format !== other.format,
];

/** Each stored line stands for one line of the file at most, so two equal payments on one day are both kept. */
export function newLinesAmong<Line extends ComparedLine>(
  lines: readonly Line[],
  stored: readonly ComparedLine[],
): Line[] {
  const keyOf = ({ date, amount }: ComparedLine): string => `${date} ${plain(amount)}`;
  const untaken = new Map<string, ComparedLine[]>();
  for (const line of stored) untaken.set(keyOf(line), (untaken.get(keyOf(line)) ?? []).concat(line));

  return LIKENESSES.reduce(
    (left, isLike) =>
      left.filter((line) => {
        const twins = untaken.get(keyOf(line)) ?? [];
        const at = twins.findIndex((other) => isLike(line, other));
        return at < 0 || twins.splice(at, 1).length === 0;
      }),
    [...lines],
  );
}

/** Oldest first. Of those that end on one day, one that goes on from another comes after it. */
export function inTheirOrder<Each extends Balanced>(statements: readonly Each[]): Each[] {
  const goesOn = (earlier: Balanced, later: Balanced): number => Number(agree(earlier.closing, later.opening));
  return statements.toSorted(
    (a, b) =>
      a.to.localeCompare(b.to) ||
      goesOn(b, a) - goesOn(a, b) ||
      a.from.localeCompare(b.from) ||
      a.id.localeCompare(b.id),
  );
}

/** What is missing before each statement, by its id. One that overlaps those before it leaves nothing out. */
export function gapsBetween(statements: readonly Balanced[]): Map<string, Period & { amount: string }> {
  const gaps = new Map<string, Period & { amount: string }>();
  const inOrder = inTheirOrder(statements);
  const startsAfter: string[] = [];
  for (let at = inOrder.length - 1; at >= 0; at--)
    startsAfter[at] = earliest(startsAfter[at + 1] ?? FOR_EVER, inOrder[at + 1]?.from);

  inOrder.forEach((statement, at) => {
    const before = inOrder[at - 1];
    if (!before?.closing || !statement.opening || statement.from < before.to) return;
    const isCoveredLater = (startsAfter[at] ?? FOR_EVER) < before.to;
    const missing = decimal(statement.opening).minus(before.closing);
    const repeatsItsEnd =
      statement.from === before.to &&
      (agree(before.opening, statement.opening) ||
        [statement, before].some(({ overlap }) => missing.plus(overlap).isZero()));
    if (isCoveredLater || repeatsItsEnd || missing.isZero()) return;
    gaps.set(statement.id, {
      from: before.to,
      to: statement.from,
      amount: plain(missing),
    });
  });
  return gaps;
}
