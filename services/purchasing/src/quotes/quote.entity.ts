import {
  type ActionOf,
  type Notice,
  notice,
  type Person,
  type Quote,
  type QuotedPrice,
  reachOf,
  type RecordDescription,
  vendorNotices,
} from '@fairlead/contracts';
import {
  Bookkeeping,
  type Context,
  InstantColumn,
  Joined,
  type KeptMailing,
  RecordEntity,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';

/** What one vendor was asked, and what they answered. */
@Entity('quotes')
export class QuoteEntity extends RecordEntity {
  @Column('uuid') @Bookkeeping() requestId!: string;
  @Column('text') @Bookkeeping() requestNumber!: string;
  @Joined('quote_requests.summary', 'request_id') requestSummary!: string;
  @VirtualColumn('text', {
    query: (quote) => `SELECT raised_by ->> 'id' FROM quote_requests WHERE id = ${quote}.request_id`,
  })
  @Bookkeeping()
  buyerId!: string;
  @Column('uuid') vendorId!: string;
  @Joined('vendors.name', 'vendor_id', { shown: true }) vendorName!: string;
  @Joined('vendors.email', 'vendor_id') vendorEmail: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('jsonb', { nullable: true }) sent: KeptMailing | null = null;

  @Column('text') status: Quote['status'] = 'asked';
  @Column('text') currency!: string;
  @Column('numeric') freight = '0';
  @Column('numeric') discountRate = '0';
  @Column('integer', { nullable: true }) leadDays: number | null = null;
  @Column('date', { nullable: true }) validUntil: string | null = null;
  @Column('text', { nullable: true }) reference: string | null = null;
  @Column('text', { nullable: true }) remarks: string | null = null;
  /** Each has its line's name, for the history. */
  @Column('jsonb') prices: (QuotedPrice & { itemName: string })[] = [];
  @InstantColumn({ nullable: true }) @Bookkeeping() answeredAt: string | null = null;
  @Column('jsonb', { nullable: true }) enteredBy: Person | null = null;

  override notices(_before: object, action: ActionOf<'quote'>): Notice[] {
    if (action !== 'answered') return [];
    const { requestNumber: number, requestSummary: summary, vendorName, status, buyerId } = this;
    const facts = { number, summary, vendorName, isDeclined: status === 'declined' };
    return [notice(vendorNotices.quoted, facts, { userIds: [buyerId], otherwise: 'purchase-order.write' })];
  }

  describe(): RecordDescription<'quote'> {
    const { requestId, requestNumber, vendorName } = this;
    const label = `Quote of ${vendorName} for ${requestNumber}`;
    return { type: 'quote', label, partOf: requestId, pageKeys: [requestId], ...reachOf(this) };
  }
}

export async function quotesOf({ db }: Context, { id }: { id: string }): Promise<QuoteEntity[]> {
  const quotes = await select(db, QuoteEntity, { requestId: id }).getMany();
  return quotes.sort((a, b) => a.vendorName.localeCompare(b.vendorName, 'en', { numeric: true }));
}

export function lockQuotes(work: UnitOfWork, { id }: { id: string }): Promise<QuoteEntity[]> {
  return work.lockAll(QuoteEntity, { requestId: id });
}

export function quoteFrom(quotes: readonly QuoteEntity[], vendorId: string, field: string): QuoteEntity {
  const found = quotes.find((quote) => quote.vendorId === vendorId);
  if (found) return found;
  throw refused('vendor-not-asked', 'This vendor was not asked. Add them to the request first.', field);
}
