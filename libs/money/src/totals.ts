import { type Decimal, decimal } from './decimal';
import { invoiceTotals, type Totals } from './invoice-totals';
import { toAmount } from './rounding';

export interface PricedLine {
  quantity: string;
  unitPrice: string;
  /** Both are percentages. */
  discountRate?: string;
  taxRate: string;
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

/** An order adds up as the invoice for it will. */
export function totalsOf(lines: readonly PricedLine[], currency: string): Totals {
  const amounts = lines.map((line) => ({ amount: lineNet(line, currency), taxRate: line.taxRate }));
  const { net, tax, total } = invoiceTotals(amounts, { currency, pricesIncludeTax: false });
  return { net, tax, total };
}
