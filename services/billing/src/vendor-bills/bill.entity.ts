import { type BillStatus, type Notice, pages, type Person, reachOf, type RecordDescription } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { HasLines, ReadAs } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type NetPart, PricedDocumentEntity, PricedLineEntity } from '../accounts/priced-document.entity';

@Entity('vendor_bill_lines')
export class BillLineEntity extends PricedLineEntity {
  @Column('uuid', { nullable: true }) orderLineId: string | null = null;
  /** What stock was taken in at for this line, in the base currency. Null for what is a cost straight away. */
  @Column('numeric', { nullable: true }) stockValue: string | null = null;
}

function asSentences(sentences: string[]): string {
  return sentences.join(' ');
}

/** A vendor's bill or credit note. One with an order is booked as it is entered, and one without when it is approved. */
@Entity('vendor_bills')
@HasLines(BillLineEntity)
export class BillEntity extends PricedDocumentEntity<BillLineEntity> {
  @Column('text') status: BillStatus = 'pending';
  @Column('text') number!: string;
  @Column('text') vendorNumber!: string;
  @Column('uuid', { nullable: true }) purchaseOrderId: string | null = null;
  @Column('text', { nullable: true }) orderNumber: string | null = null;
  @Column('jsonb') enteredBy!: Person;
  @Column('jsonb', { nullable: true }) clearedBy: Person | null = null;
  @Column('text', { nullable: true }) releaseReason: string | null = null;
  @Column('text', { array: true }) @ReadAs(asSentences) mismatches: string[] = [];

  get side(): 'payables' {
    return 'payables';
  }

  get table(): 'bill' {
    return 'bill';
  }

  get label(): string {
    return this.number;
  }

  followBalance(): void {
    const isHeld = this.mismatches.length > 0 && this.releaseReason === null && !decimal(this.balance).isZero();
    this.status = isHeld ? 'held' : (this.settledStatus ?? 'open');
  }

  netParts(): NetPart[] {
    const { jobId, assetId, assetName } = this;
    return this.lines.map(({ net: foreignAmount, taxRate, stockValue }) =>
      stockValue === null
        ? { account: 'expenses', foreignAmount, taxRate, jobId, assetId, assetName }
        : { account: 'received-not-billed', foreignAmount, taxRate, stockValue },
    );
  }

  override notices(before: { status?: BillStatus }): Notice[] {
    const { status, number, partyName, total, currency, enteredBy } = this;
    if (status === before.status || (status !== 'pending' && status !== 'held')) return [];
    return [
      {
        kind: 'approval-waiting',
        title: status === 'held' ? `${number} differs from its order` : `${number} is waiting for approval`,
        detail: `${partyName}, ${total} ${currency}`,
        to: { permission: 'vendor-bill.approve', exceptIds: [enteredBy.id] },
      },
    ];
  }

  describe(): RecordDescription {
    return {
      type: this.isDebt ? 'vendor-bill' : 'vendor-credit-note',
      label: this.number,
      detail: `${this.partyName}, ${this.vendorNumber}`,
      page: pages.vendorBill(this.id),
      permission: 'vendor-bill.read',
      ...reachOf(this),
    };
  }
}
