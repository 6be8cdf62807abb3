import { decimal, type Figure, plain, sum } from './decimal';
import { toAmount } from './rounding';

export interface TaxedAmount {
  /** Rounded already. It holds the tax if the document's prices do. */
  amount: string;
  taxRate: string;
}

export interface TaxAtRate {
  rate: string;
  net: string;
  tax: string;
}

export interface TaxTerms {
  currency: string;
  pricesIncludeTax: boolean;
}

export interface Totals {
  net: string;
  tax: string;
  total: string;
}

export interface InvoiceTotals extends Totals {
  /** One for each line, in their order. */
  nets: string[];
  /** The highest rate first. */
  taxes: TaxAtRate[];
}

/** Rounds each part, and lets the largest take what they then lack of the total, as far as it stays at zero or more. */
export function roundedToAddUp(parts: readonly Figure[], total: Figure, currency: string): string[] {
  const rounded = parts.map((part, at) => ({ at, amount: decimal(toAmount(part, currency)), exact: decimal(part) }));
  let remainder = decimal(total).minus(sum(rounded.map(({ amount }) => amount)));
  for (const part of rounded.toSorted((a, b) => b.exact.comparedTo(a.exact))) {
    const taken = remainder.clamp(part.amount.negated(), Infinity);
    part.amount = part.amount.plus(taken);
    remainder = remainder.minus(taken);
  }
  return rounded.map(({ amount }) => toAmount(amount, currency));
}

function netOfGross(gross: Figure, rate: string): Figure {
  return decimal(gross).times(100).dividedBy(decimal(rate).plus(100));
}

function taxOn(amount: Figure, rate: string, { currency, pricesIncludeTax }: TaxTerms): Figure {
  if (!pricesIncludeTax) return toAmount(decimal(amount).times(rate).dividedBy(100), currency);
  return decimal(amount).minus(toAmount(netOfGross(amount, rate), currency));
}

/** Credit notes round by themselves, so each is held to what the earlier ones have left. The last takes all of that. */
function heldTo(left: TaxAtRate, amount: Figure, tax: Figure, { pricesIncludeTax }: TaxTerms): Figure {
  const beyondNet = decimal(amount).minus(left.net);
  const atLeast = pricesIncludeTax ? beyondNet : beyondNet.isZero() ? left.tax : '0';
  return decimal(tax).clamp(atLeast, left.tax);
}

/**
 * Works out tax once for each rate, so that it does not drift with the number of lines, and so that the lines' nets add
 * up to the net. `uncredited` is for a credit note: what is left of its invoice at each rate.
 */
export function invoiceTotals(
  lines: readonly TaxedAmount[],
  terms: TaxTerms,
  uncredited: readonly TaxAtRate[] = [],
): InvoiceTotals {
  const { currency, pricesIncludeTax } = terms;
  const rates = [...new Set(lines.map(({ taxRate }) => plain(taxRate)))].sort((a, b) => decimal(b).comparedTo(a));
  const netOfLine = new Map<number, string | undefined>();

  const taxes = rates.map((rate) => {
    const atRate = [...lines.entries()].filter(([, { taxRate }]) => decimal(taxRate).equals(rate));
    const amounts = atRate.map(([, { amount }]) => amount);
    const amount = sum(amounts);
    const left = uncredited.find((each) => each.rate === rate);
    const tax = left ? heldTo(left, amount, taxOn(amount, rate, terms), terms) : taxOn(amount, rate, terms);
    const net = pricesIncludeTax ? amount.minus(tax) : amount;

    const nets = roundedToAddUp(
      pricesIncludeTax ? amounts.map((each) => netOfGross(each, rate)) : amounts,
      net,
      currency,
    );
    atRate.forEach(([index], at) => netOfLine.set(index, nets[at]));
    return { rate, net: toAmount(net, currency), tax: toAmount(tax, currency) };
  });

  const [net, tax] = [sum(taxes.map((each) => each.net)), sum(taxes.map((each) => each.tax))];
  return {
    nets: lines.map(({ amount }, index) => netOfLine.get(index) ?? amount),
    taxes,
    net: toAmount(net, currency),
    tax: toAmount(tax, currency),
    total: toAmount(net.plus(tax), currency),
  };
}
