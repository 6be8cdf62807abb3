import {
  type Audience,
  audienceOf,
  documentKeyOf,
  type DocumentLink,
  pageOfRecord,
  type RecordFacts,
  type Settlement,
  type TypesThatCanBe,
} from '@fairlead/contracts';
import { decimal, type Figure, plain, toAmount } from '@fairlead/money';
import { Bookkeeping, RecordEntity } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { EntryLine, PostingEntity } from '../books/posting.entity';

export type Side = 'receivables' | 'payables';

/** How a settlement remembers an item. */
export interface ItemReference extends Omit<DocumentLink, 'page'> {
  table: 'invoice' | 'bill' | 'payment';
  audience: Audience;
}

/**
 * What stands on a customer's or a vendor's account until it is settled. A debt is an invoice, a bill or a refund. A
 * credit is a payment or a credit note.
 */
export abstract class OpenItemEntity extends RecordEntity {
  @Column('date') date!: string;
  @Column('uuid') partyId!: string;
  @Column('text') partyName!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('text') currency!: string;
  @Column('numeric', { nullable: true }) exchangeRate: string | null = null;
  @Column('numeric') total!: string;
  @Column('numeric') balance!: string;
  /** The balance at the rate that it was booked at. */
  @Column('numeric') @Bookkeeping() baseBalance = '0';
  /** When it was booked, or a settlement of it was last undone. Nothing settles it before then. Null unless it stands. */
  @Column('date', { nullable: true }) @Bookkeeping() openSince: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;

  abstract readonly side: Side;
  abstract get table(): ItemReference['table'];
  abstract get isDebt(): boolean;
  abstract get label(): string;

  abstract override describe(): RecordFacts<TypesThatCanBe<'refunded' | 'reopened'>>;

  /** It is booked, and has a balance. */
  get isOpen(): boolean {
    return this.openSince !== null && !decimal(this.balance).isZero();
  }

  /** Null for a credit, which does not age. */
  get fallsDueOn(): string | null {
    return this.isDebt ? this.date : null;
  }

  /** 1 for an item that is a debit on its account, and -1 for one that is a credit there. */
  get sign(): 1 | -1 {
    return (this.side === 'receivables') === this.isDebt ? 1 : -1;
  }

  get link(): DocumentLink {
    return { id: this.id, number: this.label, page: pageOfRecord({ ...this.describe(), id: this.id }) };
  }

  get asReference(): ItemReference {
    return { id: this.id, number: this.label, table: this.table, audience: audienceOf(this.describe()) };
  }

  /** What every line that it posts says of it. */
  get heading(): Partial<PostingEntity> {
    const documentKey = documentKeyOf({ ...this.describe(), id: this.id });
    const { id: documentId, label: documentNumber, divisionId, vesselAssetId, partyId, partyName } = this;
    return { documentId, documentNumber, documentKey, divisionId, vesselAssetId, partyId, partyName };
  }

  /** Puts its whole total on the account, and gives the line that says so. */
  open(exchangeRate: string, baseCurrency: string): EntryLine {
    const baseBalance = toAmount(decimal(this.total).times(exchangeRate), baseCurrency);
    Object.assign(this, { exchangeRate, balance: this.total, baseBalance, openSince: this.date });
    return this.accountLine(this.total, baseBalance);
  }

  /** Takes it off the account, as when it is voided. */
  close(): void {
    Object.assign(this, { balance: toAmount('0', this.currency), baseBalance: '0', openSince: null });
  }

  /** What a part of the balance is booked at. The last part takes all that is left, so that no cent stays behind. */
  baseValueOf(amount: string, baseCurrency: string): string {
    if (decimal(amount).equals(this.balance)) return this.baseBalance;
    const value = decimal(amount).times(this.exchangeRate ?? '1');
    return toAmount(value.clamp(0, this.baseBalance), baseCurrency);
  }

  /** Both figures are negative when a settlement is undone. */
  settle(_kind: Settlement['kind'], amount: Figure, base: Figure): void {
    this.balance = toAmount(decimal(this.balance).minus(amount), this.currency);
    this.baseBalance = plain(decimal(this.baseBalance).minus(base));
  }

  accountLine(amount: Figure, base: Figure): EntryLine {
    return {
      ...this.heading,
      account: this.side,
      amount: plain(decimal(base).times(this.sign)),
      currency: this.currency,
      foreignAmount: plain(decimal(amount).times(this.sign)),
      dueOn: this.fallsDueOn,
    };
  }
}
