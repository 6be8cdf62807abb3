import {
  billNotices,
  type BillStatus,
  type Kept,
  type Mismatch,
  type Notice,
  notice,
  type PaysFor,
  type Person,
  type PurchaseOrder,
  reachOf,
  type RecordDescription,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { Bookkeeping, HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type NetPart, PricedDocumentEntity, PricedLineEntity } from '../accounts/priced-document.entity';

@Entity('vendor_bill_lines')
export class BillLineEntity extends PricedLineEntity {
  /** Set on every line of a bill with orders, also on one for freight. */
  @Column('uuid', { nullable: true }) @Bookkeeping() purchaseOrderId: string | null = null;
  @Column('uuid', { nullable: true }) orderLineId: string | null = null;
  /** What stock was taken in at for this line, in the base currency. Null for what is a cost straight away. */
  @Column('numeric', { nullable: true }) stockValue: string | null = null;
}

/** An order that a bill is for, and what that order is for. */
export type BilledOrder = Pick<
  PurchaseOrder,
  'id' | 'number' | 'divisionId' | 'assetId' | 'assetName' | 'workOrderId' | 'jobId'
> & { vesselAssetId: string | null };

/** A vendor's bill or credit note. One with an order is booked as it is entered, and one without when it is approved. */
@Entity('vendor_bills')
@HasLines(BillLineEntity)
export class BillEntity extends PricedDocumentEntity<BillLineEntity> {
  @Column('text') status: BillStatus = 'pending';
  @Column('text') number!: string;
  @Column('text') vendorNumber!: string;
  /** An earlier system booked it, and has reported its cost and its tax. */
  @Column('boolean') @Bookkeeping() broughtForward = false;
  @Column('jsonb') orders: BilledOrder[] = [];
  /** Set only where the bill names it, and so replaces the outside costs that are typed there. */
  @Column('uuid', { nullable: true }) @Bookkeeping() workOrderId: string | null = null;
  @Column('text', { nullable: true }) workOrderNumber: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() projectId: string | null = null;
  @Column('text', { nullable: true }) projectNumber: string | null = null;
  /** Its own id, or that of the bill which it credits or was entered in place of. */
  @Column('uuid') @Bookkeeping() costId: string = this.id;
  /** It named only a job. Its asset is the vessel that the job had then, and its cost goes to the one that it has now. */
  @Column('boolean') @Bookkeeping() followsJob = false;
  @Column('text', { nullable: true }) paysFor: PaysFor | null = null;
  /** The days that its cost is spread over in the statements and the budgets. */
  @Column('date', { nullable: true }) spreadFrom: string | null = null;
  @Column('date', { nullable: true }) spreadTo: string | null = null;
  @Column('jsonb') enteredBy!: Person;
  @Column('jsonb', { nullable: true }) clearedBy: Person | null = null;
  @Column('text', { nullable: true }) releaseReason: string | null = null;
  @Column('jsonb') mismatches: Kept<Mismatch>[] = [];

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
    if (this.broughtForward) return [{ account: 'opening-balances', foreignAmount: this.net, taxRate: null }];
    const description = this.lines.find(({ stockValue }) => stockValue === null)?.description;
    return this.lines.map(({ net: foreignAmount, taxRate, stockValue, purchaseOrderId, accountId }) => {
      const order = this.orders.find(({ id }) => id === purchaseOrderId);
      const { divisionId, vesselAssetId } = order ?? this;
      const part = { foreignAmount, taxRate, purchaseOrderId, divisionId, vesselAssetId };
      return stockValue === null
        ? { ...part, ...this.costOn(order), account: 'expenses', accountId, description }
        : { ...part, account: 'received-not-billed', stockValue };
    });
  }

  private costOn(order: BilledOrder | undefined): Partial<NetPart> {
    const { assetId, assetName } = this.workOrderId ? this : (order ?? this);
    const workOrderId = this.workOrderId ?? order?.workOrderId;
    const purpose = { ...(!this.followsJob && { assetId, assetName }), workOrderId, jobId: (order ?? this).jobId };
    if (order) return { ...purpose, costKind: 'services', costId: order.id };
    return { ...purpose, costKind: workOrderId ? 'outside' : 'direct', costId: this.costId };
  }

  override notices(before: { status?: BillStatus }): Notice[] {
    const { status, number, partyName, total, currency, enteredBy } = this;
    if (status === before.status || (status !== 'pending' && status !== 'held')) return [];
    const facts = { number, vendorName: partyName, total, currency, isHeld: status === 'held' };
    return [notice(billNotices.waiting, facts, { permission: 'vendor-bill.approve', exceptIds: [enteredBy.id] })];
  }

  describe(): RecordDescription<'vendor-bill' | 'vendor-credit-note'> {
    return {
      type: this.isDebt ? 'vendor-bill' : 'vendor-credit-note',
      label: this.number,
      detail: `${this.partyName}, ${this.vendorNumber}`,
      ...reachOf(this),
    };
  }
}
