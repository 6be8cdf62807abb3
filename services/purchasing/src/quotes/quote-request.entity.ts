import {
  type Person,
  type QuoteRequest,
  type QuoteRequestStatus,
  reachOf,
  type RecordDescription,
} from '@fairlead/contracts';
import { Bookkeeping, HasLines, InstantColumn, Lifecycle, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('quote_request_lines')
export class RequestLineEntity extends LineEntity {
  @Column('uuid', { nullable: true }) itemId: string | null = null;
  @Column('text', { nullable: true }) itemCode: string | null = null;
  @Column('text') itemName!: string;
  @Column('text', { nullable: true }) makerPartNumber: string | null = null;
  @Column('text', { nullable: true }) detail: string | null = null;
  @Column('text') unitCode = '';
  @Column('numeric') quantity!: string;

  @Column('uuid', { nullable: true }) requisitionId: string | null = null;
  @Column('uuid', { nullable: true }) requisitionLineId: string | null = null;
  @Column('uuid', { nullable: true }) awardedVendorId: string | null = null;
  @Column('uuid', { nullable: true }) orderLineId: string | null = null;
}

/** The day of a comparison, and that day's rate of each currency that has one. */
export interface AsOf {
  date: string;
  rates: Record<string, string | undefined>;
}

const needs = 'purchase-order.write';

export const requestLifecycle = new Lifecycle<
  QuoteRequestStatus,
  'edit' | 'send' | 'quote' | 'award' | 'cancel' | 'reopen'
>({
  edit: { from: ['open'], needs, done: 'edited' },
  send: { from: ['open'], needs, done: 'sent' },
  quote: { from: ['open'], needs, done: 'given a quote' },
  award: { from: ['open'], needs, done: 'awarded' },
  cancel: { from: ['open'], needs, done: 'cancelled' },
  reopen: { from: ['awarded'], needs, done: 'reopened' },
});

/** Its quotes change only under its lock. */
@Entity('quote_requests')
@HasLines(RequestLineEntity)
export class QuoteRequestEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('text') status: QuoteRequestStatus = 'open';
  @Column('date') date!: string;
  @Column('text') @Bookkeeping() summary!: string;
  @Column('date') replyBy!: string;
  /** The end of that day in the company's zone, which a vendor's request does not bring along. */
  @InstantColumn() @Bookkeeping() closesAt!: string;
  @Column('date', { nullable: true }) neededBy: string | null = null;
  @Column('date', { nullable: true }) sailsOn: string | null = null;
  @Column('text', { nullable: true }) port: string | null = null;
  @Column('text', { nullable: true }) instructions: string | null = null;

  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() projectId: string | null = null;
  @Column('text', { nullable: true }) projectNumber: string | null = null;
  @Column('jsonb') raisedBy!: Person;
  @Column('jsonb') requisitions: QuoteRequest['requisitions'] = [];
  lines: RequestLineEntity[] = [];

  @Column('integer') @Bookkeeping() askedCount = 0;
  @Column('integer') @Bookkeeping() quotedCount = 0;
  /** Rises with each answer, so that an award on a comparison from before it is refused as stale. */
  @Column('integer') @Bookkeeping() answerCount = 0;

  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('jsonb', { nullable: true }) awardedBy: Person | null = null;
  @Column('jsonb', { nullable: true }) @Bookkeeping() awardedAsOf: AsOf | null = null;
  @Column('jsonb') orders: QuoteRequest['orders'] = [];

  describe(): RecordDescription<'quote-request'> {
    return { type: 'quote-request', label: this.number, detail: this.summary, ...reachOf(this) };
  }
}
