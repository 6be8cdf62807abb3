import { ApprovableEntity, type Matrix, noticesOfSigning } from '@fairlead/approvals';
import {
  type ActionOf,
  type Notice,
  notice,
  type OrderStatus,
  type PurchaseOrder,
  purchaseOrderNotices,
  reachOf,
  type RecordDescription,
  vendorNotices,
} from '@fairlead/contracts';
import { netPrice } from '@fairlead/money';
import {
  askingJob,
  Bookkeeping,
  HasLines,
  type KeptMailing,
  LEFT_TO_THE_REQUEST_SECONDS,
  LineEntity,
  type QueuedJob,
} from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { orderMatrix } from './order-matrix';

@Entity('purchase_order_lines')
export class OrderLineEntity extends LineEntity {
  @Column('uuid', { nullable: true }) itemId: string | null = null;
  @Column('text', { nullable: true }) itemCode: string | null = null;
  @Column('text') itemName!: string;
  @Column('text', { nullable: true }) makerPartNumber: string | null = null;
  @Column('boolean') stocked = false;
  @Column('uuid', { nullable: true }) unitId: string | null = null;
  @Column('text') unitCode = '';
  @Column('uuid', { nullable: true }) stockUnitId: string | null = null;
  @Column('numeric') factor = '1';
  @Column('numeric') quantity!: string;
  @Column('numeric') unitPrice!: string;
  @Column('numeric') discountRate!: string;
  @Column('numeric') taxRate!: string;
  @Column('numeric') net!: string;
  @Column('date', { nullable: true }) expectedOn: string | null = null;
  /** In place of the usual one. It is left unset otherwise, so that it adds nothing to the order's events. */
  @Column('uuid', { nullable: true }) accountId?: string | null;
  /** A copy. Inventory owns this figure. */
  @Column('numeric') receivedQuantity = '0';
}

export const finishOrderIntent = askingJob('finish-order-intent');

/** Its names are those of the day on which it was last edited, submitted or amended. */
@Entity('purchase_orders')
@HasLines(OrderLineEntity)
export class PurchaseOrderEntity extends ApprovableEntity {
  @Column('text') status: OrderStatus = 'draft';
  /** Its number in the system that it was imported from. */
  @Column('text', { nullable: true }) formerNumber: string | null = null;
  @Column('integer') revision = 0;
  @Column('date') date!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('text', { nullable: true }) reason: string | null = null;

  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() workOrderId: string | null = null;
  @Column('text', { nullable: true }) workOrderNumber: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() jobId: string | null = null;
  @Column('text', { nullable: true }) jobNumber: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() projectId: string | null = null;
  @Column('text', { nullable: true }) projectNumber: string | null = null;
  @Column('jsonb') requisitions: PurchaseOrder['requisitions'] = [];
  @Column('jsonb', { nullable: true }) sourcing: PurchaseOrder['sourcing'] = null;
  @Column('jsonb', { nullable: true }) confirmation: PurchaseOrder['confirmation'] = null;
  @Column('text', { nullable: true }) note: string | null = null;

  @Column('date', { nullable: true }) expectedOn: string | null = null;
  @Column('text', { nullable: true }) deliveryAddress: string | null = null;
  @Column('text', { nullable: true }) instructions: string | null = null;
  @Column('integer', { nullable: true }) paymentTermsDays: number | null = null;
  @Column('jsonb', { nullable: true }) sent: (KeptMailing & { revision: number }) | null = null;

  lines: OrderLineEntity[] = [];
  @Column('text') currency!: string;
  @Column('numeric', { nullable: true }) exchangeRate: string | null = null;
  @Column('numeric') freight = '0';
  @Column('numeric') freightTaxRate = '0';
  @Column('numeric') net!: string;
  @Column('numeric') tax!: string;
  @Column('numeric') total!: string;
  @Column('numeric', { nullable: true }) @Bookkeeping() baseTotal: string | null = null;

  /** The freight on one unit of each line, by the line's id, and how much of it receipts have taken into cost. */
  @Column('jsonb') @Bookkeeping() unitFreight: Record<string, string> = {};
  @Column('numeric') @Bookkeeping() freightTaken = '0';

  @Column('boolean') @Bookkeeping() amending = false;
  @Column('uuid', { array: true }) @Bookkeeping() heldLineIds: string[] = [];
  /** An intent that inventory has yet to answer. */
  @Column('text', { nullable: true }) @Bookkeeping() underWay: PurchaseOrder['underWay'] = null;
  /** Rises with each intent, so that inventory can tell a late request from a new one. */
  @Column('integer') @Bookkeeping() intent = 0;
  /** The version of inventory's progress record that the received quantities come from. */
  @Column('integer') @Bookkeeping() progressVersion = 0;
  /** A copy of how much of each line went back for credit, by the line's id. */
  @Column('jsonb') @Bookkeeping() credited: Record<string, string> = {};
  @Column('numeric') @Bookkeeping() receivedShare = '0';
  @Column('date', { nullable: true }) @Bookkeeping() dueOn: string | null = null;

  get matrix(): Matrix {
    return orderMatrix;
  }

  override jobs(before: Partial<PurchaseOrderEntity>): QueuedJob[] {
    const isNew = this.underWay && this.intent !== before.intent;
    return isNew ? [{ job: finishOrderIntent, id: this.id, delaySeconds: LEFT_TO_THE_REQUEST_SECONDS }] : [];
  }

  /** What the vendor confirmed says nothing of terms that were amended since. */
  get standingConfirmation(): PurchaseOrder['confirmation'] {
    return this.confirmation?.revision === this.revision ? this.confirmation : null;
  }

  /** A price of zero is mostly one that is not known yet, so the total says too little. */
  get unpricedLines(): OrderLineEntity[] {
    return this.lines.filter((line) => netPrice(line).isZero());
  }

  /** The order itself stands when its amendment is rejected, and the notice must not say otherwise. */
  override notices(_before: object, action: ActionOf<'purchase-order'>): Notice[] {
    const { vendorName, total, currency, amending } = this;
    if (action === 'confirmed' && this.confirmation) {
      const { deliveryOn } = this.confirmation;
      const facts = { number: this.number, vendorName, deliveryOn, isLate: deliveryOn > (this.dueOn ?? deliveryOn) };
      return [
        notice(vendorNotices.confirmed, facts, { userIds: [this.raisedBy.id], otherwise: 'purchase-order.write' }),
      ];
    }

    const revision = amending && action === 'rejected' ? this.revision : undefined;
    return noticesOfSigning(this, action, purchaseOrderNotices, { vendorName, total, currency, amending }, revision);
  }

  /** Whether one of its items is the one that was asked for, or was awarded in place of that. */
  meets(askedItemId: string | null, itemId: string | null): boolean {
    const { substitutes = [] } = this.sourcing ?? {};
    return itemId === askedItemId || substitutes.some((it) => it.askedItemId === askedItemId && it.itemId === itemId);
  }

  describe(): RecordDescription<'purchase-order'> {
    return {
      type: 'purchase-order',
      label: this.number,
      detail: this.formerNumber ? `${this.vendorName}, formerly ${this.formerNumber}` : this.vendorName,
      ...reachOf(this),
    };
  }
}
