import type { OrderAccount } from '@fairlead/contracts';
import { type Decimal, decimal, type Figure, plain, sum, toAmount } from '@fairlead/money';
import { LineMatch, type Received } from './line-match';

/** Quantities are in the order's units, and amounts in the base currency. */
export interface DeliveredLine {
  receiptLineId: string;
  /** Negative for what went back. */
  quantity: string;
  /** It went back for credit, so the vendor does not owe it again. */
  staysArrived?: boolean;
  /** Set on the receipt itself. `value` has the freight, and `owed` has not. */
  terms?: { orderLineId: string; itemName: string; stocked: boolean; owed: string; value: string; accountId?: string };
}

export interface ChargedLine {
  /** On a credit note, that of the line which it credits. */
  billLineId: string;
  /** Null for freight and other charges. */
  orderLineId: string | null;
  /** All three are negative on a credit note or a deduction. */
  quantity: string;
  amount: string;
  /** What it cleared of goods received, not billed. */
  stockValue: string;
}

export type Standing = Pick<OrderAccount, 'booked' | 'freight' | 'total' | 'repriced'>;

/** Sets an order's bills against its receipts. Freight counts as received with its goods, until they or it are billed. */
export class OrderMatch {
  private readonly lines = new Map<string, LineMatch>();
  private readonly receipts = new Map<string, { receipt: Received; line: LineMatch }>();
  private charges = decimal('0');

  constructor(private readonly currency: string) {}

  /** What was accepted on each line, less all that went back. */
  get kept(): Record<string, string> {
    return Object.fromEntries([...this.lines].map(([id, { kept }]) => [id, plain(kept)]));
  }

  /** Received and not billed. Negative for goods that are billed and have not come, or have gone back. */
  get notBilled(): Record<'goods' | 'services', Decimal> {
    const lines = [...this.lines.values()].map(({ unbilled }) => unbilled);
    const field = this.isFreightBilled ? 'owed' : 'value';
    return {
      goods: sum(lines.filter(({ stocked }) => stocked).map((line) => line[field].minus(line.billedAhead))),
      services: sum(lines.filter(({ stocked }) => !stocked).map((line) => line[field])),
    };
  }

  /** The services that are received and not billed, by the account that each was received on. Null is the usual one. */
  get servicesByAccount(): Map<string | null, Decimal> {
    const field = this.isFreightBilled ? 'owed' : 'value';
    const sums = new Map<string | null, Decimal>();
    for (const { unbilled, receipts } of this.lines.values()) {
      const accountId = receipts[0]?.accountId ?? null;
      if (!unbilled.stocked) sums.set(accountId, sum([sums.get(accountId) ?? '0', unbilled[field]]));
    }
    return sums;
  }

  /** Shares out over the lines and the freight what the journal holds of the order, to the cent. */
  standingAt(spent: string): Standing {
    const money = (figures: Figure[]): string => toAmount(sum(figures), this.currency);
    const lines = [...this.lines.values()];
    const isBilled = this.isFreightBilled;
    const freight = sum([
      this.charges,
      ...(isBilled ? [] : lines.map(({ unbilled }) => unbilled.value.minus(unbilled.owed))),
    ]);
    const parts = lines.map(({ billedAmount, unbilled }) =>
      billedAmount.plus(unbilled.owed).minus(unbilled.billedAhead),
    );

    // The journal rounds a foreign bill as a whole, and the match line by line. The largest part takes the difference.
    const all = [...parts, freight];
    const largest = all.reduce((most, part) => (part.abs().greaterThan(most.abs()) ? part : most));
    const costOf = (part = freight): string => money([part, part === largest ? decimal(spent).minus(sum(all)) : '0']);
    const booked = [...this.lines].map(([id, { billed, arrived, unbilled }], at) => {
      const ahead = unbilled.billedAhead.isZero() ? {} : { ahead: money([unbilled.billedAhead]) };
      return [id, { quantity: plain(billed.clamp(arrived, Infinity)), cost: costOf(parts[at]), ...ahead }] as const;
    });
    return {
      booked: Object.fromEntries(booked),
      freight: {
        cost: costOf(freight),
        isBilled,
        received: money(lines.map(({ freightReceived }) => freightReceived)),
      },
      total: money([spent]),
      repriced: lines.flatMap(({ repriced }) => repriced),
    };
  }

  private get isFreightBilled(): boolean {
    return this.charges.greaterThan(0);
  }

  deliver(receiptId: string, lines: readonly DeliveredLine[]): this {
    for (const { receiptLineId, quantity, staysArrived, terms } of lines) {
      if (terms && !decimal(quantity).isZero()) {
        const receipt = { ...terms, receiptId, receiptLineId, accepted: quantity, kept: decimal('0') };
        const line = this.line(terms.orderLineId);
        line.receipts.push(receipt);
        this.receipts.set(receiptLineId, { receipt, line });
      }
      const found = this.receipts.get(receiptLineId);
      found?.line.deliver(found.receipt, quantity, { staysArrived });
    }
    return this;
  }

  charge(lines: readonly ChargedLine[]): this {
    for (const { billLineId, orderLineId, ...figures } of lines) {
      if (orderLineId === null) this.charges = this.charges.plus(figures.amount);
      else this.line(orderLineId).charge(billLineId, figures);
    }
    return this;
  }

  private line(id: string): LineMatch {
    const line = this.lines.get(id) ?? new LineMatch(this.currency);
    this.lines.set(id, line);
    return line;
  }
}
