import { decimal, sum } from './decimal';
import { toAmount } from './rounding';

/** Each month takes what the running total rounds to, so the twelve add up to the amount. */
export function spreadOverMonths(amount: string, pattern: readonly string[] | undefined, currency: string): string[] {
  const weights = pattern && !sum(pattern).isZero() ? pattern : Array<string>(12).fill('1');
  const through = (count: number): string =>
    toAmount(sum(weights.slice(0, count)).times(amount).dividedBy(sum(weights)), currency);
  return weights.map((_weight, at) => toAmount(decimal(through(at + 1)).minus(through(at)), currency));
}
