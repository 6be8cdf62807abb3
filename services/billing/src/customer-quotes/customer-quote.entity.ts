import {
  type Caller,
  type CustomerQuote,
  type CustomerQuoteStatus,
  holds,
  type Offer,
  type OfferLine,
  type Permission,
  type Person,
  type QuotedHarbourJob,
  type QuotedRate,
  reachOf,
  type RecordDescription,
} from '@fairlead/contracts';
import { Bookkeeping, type Context, type KeptMailing, Lifecycle, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { Parties } from '../invoices/invoice.entity';

/** A revision as the customer got it. */
export type IssuedOffer = Offer & { parties: Parties; byTariff: boolean };

const needs = 'contract.write';

export const quoteLifecycle = new Lifecycle<CustomerQuoteStatus, 'edit' | 'issue' | 'send' | 'accept' | 'decline'>({
  edit: { from: ['draft', 'issued', 'declined'], needs, done: 'changed' },
  issue: { from: ['draft'], needs, done: 'issued' },
  send: { from: ['draft', 'issued'], needs, done: 'sent' },
  accept: { from: ['issued'], needs, done: 'accepted' },
  decline: { from: ['draft', 'issued'], needs, done: 'declined' },
});

@Entity('customer_quotes')
export class CustomerQuoteEntity extends RecordEntity implements Offer {
  @Column('text') number!: string;
  @Column('text') status: CustomerQuoteStatus = 'draft';
  @Column('uuid') customerId!: string;
  @Column('text') customerName!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('jsonb') owner!: Person;

  /** What is quoted: one of the two. The history tells of the prices that follow from it. */
  @Column('jsonb') @Bookkeeping() rates: QuotedRate[] = [];
  @Column('jsonb', { nullable: true }) @Bookkeeping() harbourJob: QuotedHarbourJob | null = null;
  @Column('jsonb') pencilled: Person[] = [];

  @Column('integer') revision = 1;
  @Column('text') title!: string;
  @Column('date', { nullable: true }) issuedOn: string | null = null;
  @Column('date') validUntil!: string;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('text') currency!: string;
  @Column('numeric') taxRate = '0';
  @Column('jsonb') prices: OfferLine[] = [];
  @Column('numeric') net!: string;
  @Column('numeric') tax!: string;
  @Column('numeric') total!: string;
  @Column('text', { nullable: true }) terms: string | null = null;
  /** The earliest first. */
  @Column('jsonb') @Bookkeeping() issued: IssuedOffer[] = [];

  @Column('jsonb', { nullable: true }) sent: KeptMailing | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() contractId: string | null = null;
  @Column('text', { nullable: true }) contractNumber: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() jobId: string | null = null;
  @Column('text', { nullable: true }) jobNumber: string | null = null;

  get jobPermission(): Permission {
    return this.harbourJob ? 'job.dispatch' : 'job.write';
  }

  /** Its acceptance was cut short between the contract and the job. Accepting it again finishes that. */
  get lacksItsJob(): boolean {
    return this.status === 'accepted' && this.jobId === null;
  }

  isExpiredOn(day: string): boolean {
    return this.status === 'issued' && this.validUntil < day;
  }

  describe(): RecordDescription<'customer-quote'> {
    return {
      type: 'customer-quote',
      label: this.number,
      detail: `${this.title}, ${this.customerName}`,
      ...reachOf(this),
    };
  }
}

function actionsFor(quote: CustomerQuoteEntity, caller: Caller): string[] {
  const verbs = quote.lacksItsJob && holds(caller, needs) ? ['accept'] : quoteLifecycle.actionsFor(quote, caller);
  return verbs.filter((verb) => verb !== 'accept' || holds(caller, quote.jobPermission));
}

export function showQuote(quote: CustomerQuoteEntity, { caller, today }: Context): CustomerQuote {
  return {
    ...quote,
    expired: quote.isExpiredOn(today),
    earlier: quote.issued.filter(({ revision }) => revision < quote.revision).reverse(),
    actions: actionsFor(quote, caller),
  };
}
