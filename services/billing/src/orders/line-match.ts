import type { OrderAccount } from '@fairlead/contracts';
import { type Decimal, decimal, sum, toAmount } from '@fairlead/money';

/** A line of a receipt. Quantities are in the order's unit, and amounts in the base currency. */
export interface Received {
  receiptId: string;
  receiptLineId: string;
  stocked: boolean;
  accountId?: string;
  accepted: string;
  /** `value` has the freight, and `owed` has not. */
  owed: string;
  value: string;
  /** What was accepted, less what went back. */
  kept: Decimal;
}

/** A line of a bill, less its credits. `stockValue` is what it cleared of goods received, not billed. */
export type Billed = Record<'quantity' | 'amount' | 'stockValue', Decimal>;

/** What is received and not billed, without and with its freight. */
export interface Unbilled extends Record<'owed' | 'value', Decimal> {
  stocked: boolean;
  /** What bills have cleared for goods that have not come, or have gone back. */
  billedAhead: Decimal;
}

const ZERO = decimal('0');

/** Goes through a list until a quantity is used up, and says how much of each entry that takes. */
function* taking<Entry>(
  entries: readonly Entry[],
  held: (entry: Entry) => Decimal,
  wanted: Decimal,
): Generator<[Entry, Decimal]> {
  let left = wanted;
  for (const entry of entries) {
    if (left.lte(0)) return;
    const taken = held(entry).clamp(0, left);
    left = left.minus(taken);
    if (!taken.isZero()) yield [entry, taken];
  }
}

/** Sets the bills of one order line against its receipts, the oldest of each first. */
export class LineMatch {
  /** What was accepted, less what the vendor owes again. */
  arrived = ZERO;
  kept = ZERO;
  billed = ZERO;
  readonly receipts: Received[] = [];
  private readonly bills = new Map<string, Billed>();
  private knownUnbilled: Unbilled | undefined;

  constructor(private readonly currency: string) {}

  get billedAmount(): Decimal {
    return sum([...this.bills.values()].map(({ amount }) => amount));
  }

  /** The freight that came with what was kept. */
  get freightReceived(): Decimal {
    return sum(
      this.receipts.map((each) => this.partOf(each, 'value', each.kept).minus(this.partOf(each, 'owed', each.kept))),
    );
  }

  /** It is asked for after each of an order's documents, so it reads only the latest, which are those left unmatched. */
  get unbilled(): Unbilled {
    if (this.knownUnbilled) return this.knownUnbilled;
    const open = this.kept.minus(this.billed);
    const receipts = [...taking(this.receipts.toReversed(), ({ kept }) => kept, open)];
    const bills = [...taking([...this.bills.values()].reverse(), ({ quantity }) => quantity, open.negated())];
    const billedAhead = sum(bills.map(([bill, taken]) => bill.stockValue.times(taken).dividedBy(bill.quantity)));
    return (this.knownUnbilled = {
      stocked: this.receipts[0]?.stocked ?? true,
      owed: sum(receipts.map(([receipt, taken]) => this.partOf(receipt, 'owed', taken))),
      value: sum(receipts.map(([receipt, taken]) => this.partOf(receipt, 'value', taken))),
      billedAhead: decimal(toAmount(billedAhead, this.currency)),
    });
  }

  get repriced(): OrderAccount['repriced'] {
    const bills = [...this.bills.values()].map((bill) => ({ ...bill, left: bill.quantity }));
    const stock = this.receipts.filter(({ stocked }) => stocked);
    return [...taking(stock, ({ kept }) => kept, this.billed)].flatMap(([receipt, matched]) => {
      let billedAt = ZERO;
      for (const [bill, taken] of taking(bills, ({ left }) => left, matched)) {
        bill.left = bill.left.minus(taken);
        billedAt = billedAt.plus(bill.amount.times(taken).dividedBy(bill.quantity));
      }
      while (bills[0]?.left.lte(0)) bills.shift();

      const { receiptId, receiptLineId, accepted, kept } = receipt;
      const more = decimal(toAmount(billedAt, this.currency)).minus(this.partOf(receipt, 'owed', matched));
      return more.isZero()
        ? []
        : { receiptId, receiptLineId, difference: toAmount(more.times(accepted).dividedBy(kept), this.currency) };
    });
  }

  deliver(receipt: Received, quantity: string, { staysArrived = false }): void {
    receipt.kept = receipt.kept.plus(quantity);
    this.kept = this.kept.plus(quantity);
    if (!staysArrived) this.arrived = this.arrived.plus(quantity);
    this.knownUnbilled = undefined;
  }

  /** A credit comes off the line that it credits, and a deduction off the charge before it. */
  charge(billLineId: string, { quantity, amount, stockValue }: Record<keyof Billed, string>): void {
    const isDeduction = !this.bills.has(billLineId) && decimal(quantity).lte(0);
    const id = (isDeduction ? [...this.bills.keys()].at(-1) : undefined) ?? billLineId;
    const soFar = this.bills.get(id) ?? { quantity: ZERO, amount: ZERO, stockValue: ZERO };
    this.bills.set(id, {
      quantity: soFar.quantity.plus(quantity),
      amount: soFar.amount.plus(amount),
      stockValue: soFar.stockValue.plus(stockValue),
    });
    this.billed = this.billed.plus(quantity);
    this.knownUnbilled = undefined;
  }

  private partOf(receipt: Received, field: 'owed' | 'value', quantity: Decimal): Decimal {
    if (quantity.equals(receipt.accepted)) return decimal(receipt[field]);
    return decimal(toAmount(quantity.times(receipt[field]).dividedBy(receipt.accepted), this.currency));
  }
}
