import type { RecordFacts, Settlement, TaxLine, TypedLine, TypesThatCanBe } from '@fairlead/contracts';
import { decimal, type Figure, invoiceTotals, lineNet, plain, toAmount, toPrice } from '@fairlead/money';
import { assign, Bookkeeping, LineEntity, refused } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { EntryLine } from '../books/posting.entity';
import { OpenItemEntity } from './open-item.entity';

export abstract class PricedLineEntity extends LineEntity {
  @Column('text') description!: string;
  @Column('numeric') quantity!: string;
  @Column('text', { nullable: true }) unit: string | null = null;
  @Column('numeric') unitPrice!: string;
  @Column('numeric') discountRate!: string;
  @Column('numeric') taxRate!: string;
  @Column('numeric') amount!: string;
  @Column('numeric') net!: string;
  /** Null for the usual account. */
  @Column('uuid', { nullable: true }) accountId: string | null = null;

  /** On a credit note: the line that it credits, and how much of that line's quantity it takes back. */
  @Column('uuid', { nullable: true }) creditedLineId: string | null = null;
  @Column('numeric', { nullable: true }) creditedQuantity: string | null = null;

  /** 1 for a charge, and -1 for a deduction. */
  get sign(): 1 | -1 {
    return decimal(this.quantity).isNegative() ? -1 : 1;
  }

  price(
    { description, quantity, unit, unitPrice, discountRate = '0', taxRate = '0', accountId }: TypedLine,
    currency: string,
  ): this {
    return Object.assign(this, {
      description,
      quantity: plain(quantity),
      unit: unit ?? null,
      accountId: accountId ?? null,
      unitPrice: toPrice(unitPrice, currency),
      discountRate: plain(discountRate),
      taxRate: plain(taxRate),
      amount: lineNet({ quantity, unitPrice, discountRate }, currency),
    });
  }
}

/** A part of a document's net, in its own currency, with the account that it goes to. */
export type NetPart = Omit<EntryLine, 'amount'> & { foreignAmount: string; stockValue?: string };

const TALLIES = { payment: 'paid', refund: 'paid', credit: 'credited', 'write-off': 'writtenOff' } as const;

/** An invoice, a vendor's bill, or a credit note on either. */
export abstract class PricedDocumentEntity<Line extends PricedLineEntity = PricedLineEntity> extends OpenItemEntity {
  @Column('date') dueOn!: string;
  @Column('uuid', { nullable: true }) contractId: string | null = null;
  @Column('uuid', { nullable: true }) jobId: string | null = null;
  @Column('text', { nullable: true }) jobNumber: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) creditForId: string | null = null;
  @Column('text', { nullable: true }) creditForNumber: string | null = null;

  abstract override describe(): RecordFacts<TypesThatCanBe<'paid' | 'credited'>>;

  lines: Line[] = [];
  @Column('boolean') pricesIncludeTax = false;
  @Column('numeric') net!: string;
  @Column('numeric') tax!: string;
  @Column('jsonb') @Bookkeeping() taxes: TaxLine[] = [];

  @Column('numeric') paid = '0';
  @Column('numeric') credited = '0';
  @Column('numeric') writtenOff = '0';

  abstract status: string;

  /** Sets the status of a document that is booked, by its balance. */
  abstract followBalance(): void;
  abstract netParts(): NetPart[];

  get isDebt(): boolean {
    return this.creditForId === null;
  }

  override get fallsDueOn(): string | null {
    return this.isDebt ? this.dueOn : null;
  }

  /** What its balance says of a debt. Null while that is untouched. */
  protected get settledStatus(): 'partly-paid' | 'paid' | 'credited' | 'written-off' | null {
    const some = (amount: string): boolean => !decimal(amount).isZero();
    if (!this.isDebt) return null;
    if (some(this.balance)) return some(this.paid) ? 'partly-paid' : null;
    if (some(this.paid) || !some(this.total)) return 'paid';
    return some(this.writtenOff) ? 'written-off' : 'credited';
  }

  /** `uncredited` is for a credit note: what is left of its invoice at each rate. */
  addUp(uncredited?: readonly TaxLine[]): this {
    const { nets, ...totals } = invoiceTotals(this.lines, this, uncredited);
    if (decimal(totals.total).lessThan(0)) {
      const excess = `The deductions exceed the charges by ${totals.total.slice(1)} ${this.currency}.`;
      const remedy = this.isDebt ? 'Lower them, and put the rest on a credit note.' : 'Credit a charge with them.';
      throw refused('negative-total', `${excess} ${remedy}`, 'lines');
    }
    this.lines.forEach((line, at) => assign<PricedLineEntity>(line, { net: nets[at] }));
    const none = toAmount('0', this.currency);
    return Object.assign(this, totals, { balance: totals.total, paid: none, credited: none, writtenOff: none });
  }

  override settle(kind: Settlement['kind'], amount: Figure, base: Figure): void {
    super.settle(kind, amount, base);
    const tally = TALLIES[kind];
    if (this.isDebt) this[tally] = toAmount(decimal(this[tally]).plus(amount), this.currency);
    this.followBalance();
  }
}
