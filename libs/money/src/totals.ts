import { type Decimal, decimal, plain, sum } from './decimal';
import { toAmount } from './rounding';

export interface PricedLine {
  quantity: string;
  unitPrice: string;
  /** Both are percentages. */
  discountRate?: string;
  taxRate: string;
}

export interface Totals {
  net: string;
  tax: string;
  total: string;
}

export function lineAmount(quantity: string, unitPrice: string, currency: string): string {
  return toAmount(decimal(quantity).times(unitPrice), currency);
}

/** After its discount, and not rounded. */
export function netPrice({ unitPrice, discountRate = '0' }: Pick<PricedLine, 'unitPrice' | 'discountRate'>): Decimal {
  return decimal('100').minus(discountRate).times(unitPrice).dividedBy(100);
}

export function lineNet(line: Omit<PricedLine, 'taxRate'>, currency: string): string {
  return toAmount(netPrice(line).times(line.quantity), currency);
}

/** Rounds each line's net, then tax once for each rate, so that tax does not drift with the number of lines. */
export function totalsOf(lines: readonly PricedLine[], currency: string): Totals {
  const netByRate = new Map<string, string[]>();
  for (const line of lines) {
    const rate = plain(line.taxRate);
    const nets = netByRate.get(rate) ?? [];
    nets.push(lineNet(line, currency));
    netByRate.set(rate, nets);
  }

  const net = sum([...netByRate.values()].flat());
  const tax = sum([...netByRate].map(([rate, nets]) => toAmount(sum(nets).times(rate).dividedBy(100), currency)));
  return {
    net: toAmount(net, currency),
    tax: toAmount(tax, currency),
    total: toAmount(net.plus(tax), currency),
  };
}
