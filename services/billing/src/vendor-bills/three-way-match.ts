import type { OrderLine, PurchaseOrder } from '@fairlead/contracts';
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

function priceMismatch(line: BilledLine, ordered: OrderedLine, currency: string, tolerance: string): string[] {
  const agreed = lineNet({ ...ordered, quantity: line.quantity }, currency);
  const leeway = toAmount(decimal(agreed).times(tolerance).dividedBy(100), currency);
  if (decimal(line.quantity).isZero() || decimal(line.amount).minus(agreed).abs().lte(leeway)) return [];
  const billedAt = toPrice(decimal(line.amount).dividedBy(line.quantity), currency);
  return [`${ordered.itemName} is billed at ${billedAt}, and was ordered at ${toPrice(netPrice(ordered), currency)}.`];
}

/** Where a bill differs from its order and the receipts, in words. `others` are the lines of the order's other bills. */
export function mismatchesOf(
  own: readonly BilledLine[],
  others: readonly BilledLine[],
  { lines, kept, freight, currency }: Ordered,
  tolerance: string,
): string[] {
  const all = [...own, ...others];
  const ofGoods = lines.flatMap((ordered) => {
    const { id, itemName } = ordered;
    const [billed, arrived] = [totalOn(all, id, 'quantity'), kept[id] ?? '0'];
    const isOver = totalOn(own, id, 'quantity').greaterThan(0) && billed.greaterThan(arrived);
    return [
      ...(isOver
        ? [`${plain(billed)} of ${itemName} are billed in all, and ${plain(arrived)} were accepted and kept.`]
        : []),
      ...own
        .filter(({ orderLineId }) => orderLineId === id)
        .flatMap((line) => priceMismatch(line, ordered, currency, tolerance)),
    ];
  });

  const charges = totalOn(all, null, 'amount');
  const allowed = decimal(tolerance).plus(100).times(freight).dividedBy(100);
  if (totalOn(own, null, 'amount').isZero() || charges.lte(allowed)) return ofGoods;
  const agreed = `the order's freight is ${toAmount(freight, currency)}`;
  return [...ofGoods, `${toAmount(charges, currency)} of freight and other charges is billed in all, and ${agreed}.`];
}
