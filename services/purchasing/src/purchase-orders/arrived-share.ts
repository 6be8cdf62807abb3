import { decimal, plain, sum } from '@fairlead/money';

/** As a whole percentage, rounded down. Lines differ in unit, so each counts for as much as any other. */
export function arrivedShare(lines: readonly { quantity: string; arrived: string }[]): string {
  if (lines.length === 0) return '0';
  const shares = lines.map(({ quantity, arrived }) => decimal(arrived).dividedBy(quantity).clamp(0, 1));
  return plain(sum(shares).times(100).dividedBy(shares.length).floor());
}
