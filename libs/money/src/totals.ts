import { decimal, plain, sum } from './decimal';
import { toAmount } from './rounding';

export interface PricedLine {
  quantity: string;
  unitPrice: string;
  /** A percentage. */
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

/** Rounds each line's net, then tax once for each rate, so that tax does not drift with the number of lines. */
export function totalsOf(lines: readonly PricedLine[], currency: string): Totals {
  const netByRate = new Map<string, string[]>();
  for (const { quantity, unitPrice, taxRate } of lines) {
    const rate = plain(taxRate);
    const nets = netByRate.get(rate) ?? [];
    nets.push(lineAmount(quantity, unitPrice, currency));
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
