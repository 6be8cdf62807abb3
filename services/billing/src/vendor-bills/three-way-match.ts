import type { Mismatch, OrderLine, PurchaseOrder } from '@fairlead/contracts';
import { type Decimal, decimal, lineNet, netPrice, plain, sum, toAmount, toPrice } from '@fairlead/money';

export type OrderedLine = Pick<OrderLine, 'id' | 'itemName' | 'unitPrice' | 'discountRate'>;

export interface Ordered extends Pick<PurchaseOrder, 'currency' | 'freight'> {
  lines: OrderedLine[];
  /** What was accepted on each line, less what was returned. */
  kept: Record<string, string>;
}

/** What is left of a bill's line after its credit notes. One with no order line is freight or another charge. */
export interface BilledLine {
  orderLineId: string | null;
  quantity: string;
  amount: string;
}

export function totalOn(
  lines: readonly BilledLine[],
  orderLineId: string | null,
  field: 'quantity' | 'amount',
): Decimal {
  return sum(lines.filter((line) => line.orderLineId === orderLineId).map((line) => line[field]));
}

function priceMismatch(line: BilledLine, ordered: OrderedLine, currency: string, tolerance: string): Mismatch[] {
  const agreed = lineNet({ ...ordered, quantity: line.quantity }, currency);
  const leeway = toAmount(decimal(agreed).times(tolerance).dividedBy(100), currency);
  if (decimal(line.quantity).isZero() || decimal(line.amount).minus(agreed).abs().lte(leeway)) return [];
  const billedAt = toPrice(decimal(line.amount).dividedBy(line.quantity), currency);
  return [{ of: 'price', itemName: ordered.itemName, billed: billedAt, ordered: toPrice(netPrice(ordered), currency) }];
}

/** Where a bill differs from its order and the receipts. `others` are the lines of the order's other bills. */
export function mismatchesOf(
  own: readonly BilledLine[],
  others: readonly BilledLine[],
  { lines, kept, freight, currency }: Ordered,
  tolerance: string,
): Mismatch[] {
  const all = [...own, ...others];
  const ofGoods = lines.flatMap((ordered) => {
    const { id, itemName } = ordered;
    const [billed, arrived] = [totalOn(all, id, 'quantity'), kept[id] ?? '0'];
    const isOver = totalOn(own, id, 'quantity').greaterThan(0) && billed.greaterThan(arrived);
    return [
      ...(isOver ? [{ of: 'quantity' as const, itemName, billed: plain(billed), kept: plain(arrived) }] : []),
      ...own
        .filter(({ orderLineId }) => orderLineId === id)
        .flatMap((line) => priceMismatch(line, ordered, currency, tolerance)),
    ];
  });

  const charges = totalOn(all, null, 'amount');
  const allowed = decimal(tolerance).plus(100).times(freight).dividedBy(100);
  if (totalOn(own, null, 'amount').isZero() || charges.lte(allowed)) return ofGoods;
  return [...ofGoods, { of: 'charges', billed: toAmount(charges, currency), freight: toAmount(freight, currency) }];
}
