import {
  type ChargeKind,
  type InvoiceOrigin,
  type InvoiceStatus,
  type LogShare,
  reachOf,
  type RecordDescription,
  type TaxCategory,
} from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import {
  after,
  askingJob,
  Bookkeeping,
  HasLines,
  type KeptMailing,
  LEFT_TO_THE_REQUEST_SECONDS,
  type QueuedJob,
  refused,
} from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type NetPart, PricedDocumentEntity, PricedLineEntity } from '../accounts/priced-document.entity';

export interface Party {
  name: string;
  address: string | null;
  country: string | null;
  taxNumber: string | null;
}

export interface Parties {
  seller: Party & { bankAccount: string | null; bic: string | null; bankDetails: string | null };
  buyer: Party;
}

export const settleLogClaim = askingJob('settle-log-claim');

/** What a draft from work was worked out with, so that it can be again. */
export interface DraftBasis {
  jobId: string | null;
  through: string;
  markupRate: string;
  exchangeRate: string | null;
}

@Entity('invoice_lines')
export class InvoiceLineEntity extends PricedLineEntity {
  @Column('text', { nullable: true }) charge: ChargeKind | null = null;
  @Column('uuid', { nullable: true }) logId: string | null = null;
  @Column('uuid', { nullable: true }) jobId: string | null = null;
  @Column('text', { nullable: true }) jobNumber: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
}

/** An invoice or a credit note. Once it is issued, the database lets only what follows from settling it change. */
@Entity('invoices')
@HasLines(InvoiceLineEntity)
export class InvoiceEntity extends PricedDocumentEntity<InvoiceLineEntity> {
  @Column('text') status: InvoiceStatus = 'draft';
  @Column('text', { nullable: true }) number: string | null = null;
  @Column('text') @Bookkeeping() origin: InvoiceOrigin = 'hand';
  /** An earlier system issued it, and has reported its revenue and its tax. */
  @Column('boolean') broughtForward = false;
  /** It was also settled there. The revenue report shows it, and the journal does not have it. */
  @Column('boolean') @Bookkeeping() isHistory = false;
  @Column('text', { nullable: true }) contractNumber: string | null = null;
  @Column('text', { nullable: true }) customerReference: string | null = null;
  /** Null when the due date was given. */
  @Column('integer', { nullable: true }) @Bookkeeping() termsDays: number | null = null;
  @Column('text', { nullable: true }) taxCategory: TaxCategory | null = null;
  @Column('text', { nullable: true }) taxExemption: string | null = null;
  /** The addresses and bank details of the day on which it was issued. */
  @Column('jsonb', { nullable: true }) @Bookkeeping() parties: Parties | null = null;

  @Column('jsonb', { nullable: true }) @Bookkeeping() basis: DraftBasis | null = null;
  @Column('jsonb') @Bookkeeping() logs: (LogShare & { approvedAt: string })[] = [];
  /** A request about its logs that marine has yet to answer. */
  @Column('text', { nullable: true }) @Bookkeeping() claim: 'asked' | 'freeing' | null = null;

  @Column('jsonb', { nullable: true }) sent: KeptMailing | null = null;
  @Column('date', { nullable: true }) remindedOn: string | null = null;

  get side(): 'receivables' {
    return 'receivables';
  }

  get table(): 'invoice' {
    return 'invoice';
  }

  get title(): string {
    return this.isDebt ? 'Invoice' : 'Credit note';
  }

  get label(): string {
    return this.number ?? `Draft for ${this.partyName}`;
  }

  /** Such an invoice bills nothing else that is worked out, and may have no contract. */
  get billsHarbourJobs(): boolean {
    return this.lines.some(({ charge }) => charge === 'tariff');
  }

  get hasUntaxedLines(): boolean {
    return this.taxes.some(({ rate }) => rate === '0');
  }

  dateOn(date: string): void {
    this.date = date;
    if (this.termsDays !== null) this.dueOn = after(date, { days: this.termsDays });
    if (this.dueOn < date) throw refused('due-before-date', `It is dated ${date}, and can't be due before.`, 'dueOn');
  }

  /** Its tax at the rate that it was booked at, rounded for each tax rate. Null for a draft. */
  taxIn(baseCurrency: string): string | null {
    const { taxes, exchangeRate } = this;
    if (exchangeRate === null) return null;
    const converted = taxes.map(({ tax }) => toAmount(decimal(tax).times(exchangeRate), baseCurrency));
    return toAmount(sum(converted), baseCurrency);
  }

  followBalance(): void {
    this.status = this.settledStatus ?? 'issued';
  }

  netParts(): NetPart[] {
    const { contractId } = this;
    return this.lines.map(({ net: foreignAmount, taxRate, accountId, jobId, assetId, assetName }) => ({
      account: this.broughtForward ? 'opening-balances' : 'revenue',
      accountId,
      foreignAmount,
      taxRate: this.broughtForward ? null : taxRate,
      contractId,
      jobId,
      assetId,
      assetName,
    }));
  }

  override jobs(before: Partial<InvoiceEntity>): QueuedJob[] {
    const isNew = this.claim && this.claim !== before.claim;
    return isNew ? [{ job: settleLogClaim, id: this.id, delaySeconds: LEFT_TO_THE_REQUEST_SECONDS }] : [];
  }

  describe(): RecordDescription<'invoice' | 'credit-note'> {
    return {
      type: this.isDebt ? 'invoice' : 'credit-note',
      label: this.label,
      detail: [this.number && this.partyName, this.customerReference].filter(Boolean).join(', '),
      ...reachOf(this),
    };
  }
}
