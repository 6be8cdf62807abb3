import type { BankRule, Suggestion } from '@fairlead/contracts';
import { type Decimal, decimal, plain, sum, toAmount } from '@fairlead/money';
import { daysBetween } from '@fairlead/service-kit';
import type { BankAccountEntity, BankTransactionEntity } from './bank.entities';
import type { OpenBookLine } from './book-lines';
import { isSameAccount } from './statement-rules';

export type SuggestedFor = Pick<
  BankTransactionEntity,
  'id' | 'date' | 'amount' | 'currency' | 'name' | 'text' | 'counterAccount' | 'foreignCurrency' | 'foreignAmount'
>;

/** An invoice or a bill that can be paid. */
export interface OpenDebt {
  id: string;
  field: 'invoiceId' | 'billId';
  number: string;
  /** What the other side knows it by. */
  reference: string;
  partyId: string;
  partyName: string;
  currency: string;
  balance: string;
  baseBalance: string;
}

export interface Candidates {
  baseCurrency: string;
  chargesAccountId: string;
  bookLines: OpenBookLine[];
  /** The oldest first. */
  debts: OpenDebt[];
  rules: readonly BankRule[];
  otherBanks: Pick<BankAccountEntity, 'id' | 'name' | 'number' | 'currency'>[];
  /** Their lines that are not matched. */
  otherLines: (SuggestedFor & { bankAccountId: string })[];
}

const DAYS_TO_CLEAR = 10;
const DAYS_IN_TRANSIT = 4;
/** A difference is taken for the bank's charges up to this share of the payment, and this much in the base currency. */
const CHARGES = { share: 0.05, most: 75 };
/** How far a foreign payment may be from what its invoices were booked at. */
const RATE_DRIFT = 0.06;
const MOST_DEBTS_COMBINED = 12;
const LEGAL_FORMS = / (b ?v|n ?v|ltd|limited|gmbh|a ?s|asa|ab|inc|llc|plc|s ?a|sarl|srl|oy|co) $/;

/** In lower case, with a space between its words and at each end. */
function wordsIn(...texts: (string | null)[]): string {
  const bare = texts.join(' ').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return ` ${bare.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
}

/** Each run of up to five words, joined. So INV-2026-0042 is found however it is spaced, and not within INV-2026-00421. */
function runsIn(words: string): Set<string> {
  const all = words.trim().split(' ');
  return new Set(all.flatMap((_word, at) => [1, 2, 3, 4, 5].map((count) => all.slice(at, at + count).join(''))));
}

const joined = (text: string | null): string => wordsIn(text).replaceAll(' ', '');
const totalOf = (debts: readonly OpenDebt[], field: 'balance' | 'baseBalance' = 'balance'): Decimal =>
  sum(debts.map((debt) => debt[field]));

/** The first few debts that add up to an amount. */
function addingUpTo(debts: readonly OpenDebt[], amount: Decimal): OpenDebt[] | undefined {
  if (amount.isZero()) return [];
  const [first, ...rest] = debts;
  if (!first || amount.isNegative() || totalOf(debts).lessThan(amount)) return undefined;
  const others = addingUpTo(rest, amount.minus(first.balance));
  return others ? [first, ...others] : addingUpTo(rest, amount);
}

/** Suggests what each line of one account is. What it has offered for one line, it offers for no other. */
export class Suggester {
  private readonly taken = new Set<string>();
  private readonly debts: (OpenDebt & { keys: string[]; party: string })[];

  constructor(private readonly candidates: Candidates) {
    this.debts = candidates.debts.map((debt) => ({
      ...debt,
      keys: [joined(debt.number), joined(debt.reference)].filter((key) => key.length >= 4 && /\d/.test(key)),
      party: wordsIn(debt.partyName).replace(LEGAL_FORMS, ' '),
    }));
  }

  /** Sure matches choose first, so that a guess for one line takes nothing from another that names it. */
  suggestAll(lines: readonly SuggestedFor[]): Map<string, Suggestion> {
    const found = new Map<string, Suggestion>();
    for (const mustBeSure of [true, false]) {
      for (const line of lines.filter(({ id }) => !found.has(id))) {
        const suggestion = this.suggest(line);
        if (!suggestion || (mustBeSure && !suggestion.sure)) continue;
        const { documentIds = [], allocations = [], counterpartId } = suggestion.match;
        for (const id of [...documentIds, counterpartId, ...allocations.map((each) => each.invoiceId ?? each.billId)])
          this.taken.add(id ?? '');
        found.set(line.id, suggestion);
      }
    }
    return found;
  }

  private suggest(line: SuggestedFor): Suggestion | undefined {
    const words = wordsIn(line.name, line.text);
    const runs = runsIn(words);
    const field = Number(line.amount) > 0 ? 'invoiceId' : 'billId';
    const debts = this.debts.filter((debt) => debt.field === field && !this.taken.has(debt.id));
    const ofNamed = debts.filter(({ party }) => party.length > 4 && words.includes(party));

    const referred = debts.filter(({ keys }) => keys.some((key) => runs.has(key)));
    const [byReference, byName] = [this.byReference(line, referred, ofNamed), this.byName(line, ofNamed)];

    const found = [
      this.inBooks(line, words, runs),
      this.transfer(line, runs),
      byReference,
      // The invoice that a line names comes before another of the same amount.
      byName && { ...byName, sure: byName.sure && !byReference },
      // A rule would book the cost a second time, and leave its bill open.
      this.byRule(words, !byReference && !byName),
      this.byAmount(line, debts),
    ].flatMap((each) => each ?? []);
    // Something else may be in the books for this amount, and posting would then enter it twice.
    const [best] = found;
    return best?.match.documentIds || best?.sure ? best : (found.find(({ sure }) => sure) ?? best);
  }

  private inBooks({ amount, date }: SuggestedFor, words: string, runs: Set<string>): Suggestion | undefined {
    const apart = (line: OpenBookLine): number => Math.abs(daysBetween(line.date, date));
    const alike = this.candidates.bookLines
      .filter((line) => line.amount === amount && !line.isOpening && !this.taken.has(line.id))
      .sort((a, b) => apart(a) - apart(b));
    const isNamed = ({ number, reference, name }: OpenBookLine): boolean =>
      [number, reference].some((key) => joined(key).length >= 4 && runs.has(joined(key))) ||
      (joined(name).length > 2 && words.includes(wordsIn(name).replace(LEGAL_FORMS, ' ')));
    const named = alike.find((line) => isNamed(line) && apart(line) <= 6 * DAYS_TO_CLEAR);
    const best = named ?? alike.find((line) => apart(line) <= DAYS_TO_CLEAR);
    return (
      best && {
        sure: named !== undefined && apart(named) <= DAYS_TO_CLEAR,
        summary: `${[best.number, best.name].filter(Boolean).join(', ')}, which is in the books`,
        why: named ? 'The amount and the name or reference agree' : 'The amount agrees, and the days are close',
        match: { documentIds: [best.id] },
      }
    );
  }

  private transfer(line: SuggestedFor, runs: Set<string>): Suggestion | undefined {
    const { otherBanks, otherLines } = this.candidates;
    const named = otherBanks.find(({ number, currency }) =>
      number ? runs.has(joined(number)) || isSameAccount(line.counterAccount ?? '', number, currency) : false,
    );
    const isOtherEnd = (other: SuggestedFor): boolean =>
      other.currency === line.currency ? decimal(other.amount).plus(line.amount).isZero() : false;
    const counterpart = otherLines.find(
      (other) =>
        !this.taken.has(other.id) &&
        other.bankAccountId === (named?.id ?? other.bankAccountId) &&
        Math.abs(daysBetween(other.date, line.date)) <= DAYS_IN_TRANSIT &&
        (isOtherEnd(other) ||
          (named && named.currency !== line.currency && Number(other.amount) * Number(line.amount) < 0)),
    );
    const other = named ?? otherBanks.find(({ id }) => id === counterpart?.bankAccountId);
    return (
      other && {
        sure: named?.currency === line.currency,
        summary: `Transfer ${Number(line.amount) < 0 ? 'to' : 'from'} ${other.name}`,
        why: named ? 'It names our own account' : 'That account has the opposite line',
        match: { transferAccountId: other.id, counterpartId: counterpart?.id },
      }
    );
  }

  private byReference(line: SuggestedFor, named: OpenDebt[], ofNamedParty: OpenDebt[]): Suggestion | undefined {
    const first = named.find((debt) => ofNamedParty.includes(debt)) ?? named[0];
    const debts = named.filter(({ partyId, currency }) => partyId === first?.partyId && currency === first.currency);
    // A vendor's own number may be another vendor's too.
    const isCertain = debts.length === named.length || (first !== undefined && ofNamedParty.includes(first));
    return first && this.paying(line, debts, 'reference', isCertain);
  }

  private byName(line: SuggestedFor, ofNamed: OpenDebt[]): Suggestion | undefined {
    const [first] = ofNamed;
    if (!first) return undefined;
    const currency = line.foreignCurrency ?? line.currency;
    const theirs = ofNamed.filter((debt) => debt.partyId === first.partyId && debt.currency === currency);
    const paid = decimal(line.foreignAmount ?? line.amount).abs();
    const equal = theirs.filter(({ balance }) => paid.equals(balance));
    const exact = equal.length > 0 ? equal.slice(0, 1) : addingUpTo(theirs.slice(0, MOST_DEBTS_COMBINED), paid);
    const inFull = (debt: OpenDebt): boolean =>
      this.paying(line, [debt], 'name', false)?.match.allocations?.[0]?.amount === debt.balance;
    const near = ofNamed
      .filter((debt) => debt.partyId === first.partyId)
      .findLast((debt) => inFull(debt) && !paid.greaterThan(decimal(debt.balance).times(2)));
    const isOnlyOne = equal.length === 1 && ofNamed.every(({ partyId }) => partyId === first.partyId);
    return this.paying(line, exact ?? (near ? [near] : theirs), 'name', isOnlyOne);
  }

  private byAmount(line: SuggestedFor, debts: OpenDebt[]): Suggestion | undefined {
    const paid = plain(decimal(line.amount).abs());
    const equal = debts.filter(
      ({ currency, balance }) => currency === line.currency && Number(balance) === Number(paid),
    );
    return equal.length === 1 ? this.paying(line, equal, 'amount', false) : undefined;
  }

  private byRule(words: string, sure: boolean): Suggestion | undefined {
    const [rule] = this.candidates.rules
      .filter(({ text }) => words.includes(wordsIn(text)))
      .sort((a, b) => b.text.length - a.text.length);
    if (!rule) return undefined;
    const { accountId, accountName, assetId, divisionId, text } = rule;
    return {
      sure,
      summary: accountName,
      why: `Your rule for “${text}”`,
      match: { accountId, assetId, divisionId },
    };
  }

  /** Pays one party's debts in one currency, in full, in part, or with the bank's charges beside them. */
  private paying(
    line: SuggestedFor,
    debts: readonly OpenDebt[],
    by: string,
    isCertain: boolean,
  ): Suggestion | undefined {
    const [first] = debts;
    if (!first) return undefined;
    const [moved, owed] = [decimal(line.amount).abs(), totalOf(debts)];
    const isForeign = first.currency !== line.currency;
    const sent = line.foreignCurrency === first.currency ? line.foreignAmount : null;
    const isAboutRight =
      line.currency === this.candidates.baseCurrency &&
      moved.minus(totalOf(debts, 'baseBalance')).abs().lte(moved.times(RATE_DRIFT));
    if (isForeign && !sent && !isAboutRight) return undefined;

    const paid = isForeign ? decimal(sent ?? owed).abs() : moved;
    const charges = Number(line.amount) > 0 ? owed.minus(paid) : paid.minus(owed);
    const inBase = charges.times(first.baseBalance).dividedBy(first.balance);
    const hasCharges =
      !isForeign && charges.greaterThan(0) && charges.lte(owed.times(CHARGES.share)) && inBase.lte(CHARGES.most);
    if (isForeign && paid.greaterThan(owed)) return undefined;

    let left = hasCharges ? owed : paid;
    const paidDebts = debts.flatMap((debt) => {
      const amount = left.clamp(0, debt.balance);
      left = left.minus(amount);
      return amount.isZero() ? [] : { debt, amount: toAmount(amount, debt.currency) };
    });
    const isWhole = paidDebts.every(({ debt, amount }) => decimal(amount).equals(debt.balance));
    const notes = [
      !isWhole && 'in part',
      isForeign && `${toAmount(paid, first.currency)} ${first.currency}`,
      hasCharges && `${toAmount(charges, line.currency)} in bank charges`,
      !left.isZero() && `${toAmount(left, line.currency)} kept as credit`,
    ];
    const isExact = paid.equals(owed) && (!isForeign || sent !== null);
    return {
      sure: isCertain && isExact,
      summary: [first.partyName, ...paidDebts.map(({ debt }) => debt.reference), ...notes].filter(Boolean).join(', '),
      why: isExact && by !== 'amount' ? `The ${by} and the amount agree` : `Only the ${by} agrees`,
      match: {
        allocations: paidDebts.map(({ debt, amount }) => ({ [debt.field]: debt.id, amount })),
        accountId: hasCharges ? this.candidates.chargesAccountId : undefined,
      },
    };
  }
}
