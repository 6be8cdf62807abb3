import { type Notice, type OrderStatus, pages, type Person, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, HasLines, InstantColumn, LineEntity, ReadAs, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { RouteStep } from './approval-route';
import { orderNotices, routeInWords } from './order-notices';

@Entity('purchase_order_lines')
export class OrderLineEntity extends LineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('uuid') unitId!: string;
  @Column('text') unitCode!: string;
  @Column('boolean') stocked = true;
  @Column('numeric') factor = '1';
  @Column('boolean') held = false;
  @Column('numeric') quantity!: string;
  @Column('numeric') unitPrice!: string;
  @Column('numeric') taxRate!: string;
  @Column('numeric') net!: string;
  /** A copy. Inventory owns this figure. */
  @Column('numeric') receivedQuantity = '0';
}

/** Its names are those of the day on which it was last edited or submitted. */
@Entity('purchase_orders')
@HasLines(OrderLineEntity)
export class PurchaseOrderEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('text') status: OrderStatus = 'draft';
  @Column('date') date!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) workOrderId: string | null = null;
  @Column('text', { nullable: true }) workOrderNumber: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;

  lines: OrderLineEntity[] = [];
  @Column('text') currency!: string;
  @Column('numeric') net!: string;
  @Column('numeric') tax!: string;
  @Column('numeric') total!: string;

  @Column('jsonb') raisedBy!: Person;
  @Column('jsonb', { nullable: true }) submittedBy: Person | null = null;
  @InstantColumn({ nullable: true }) @Bookkeeping() submittedAt: string | null = null;
  /** Whoever raised it or has ever submitted it. */
  @Column('uuid', { array: true }) @Bookkeeping() requesterIds: string[] = [];
  @Column('jsonb') @ReadAs(routeInWords) approvals: RouteStep[] = [];
  /** Who can and who can't sign now. Both follow from the route, and are stored for the approvals queue. */
  @Column('text', { array: true }) @Bookkeeping() signers: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() barredIds: string[] = [];

  @Column('text', { nullable: true }) reason: string | null = null;
  /** An intent that inventory has yet to answer. */
  @Column('text', { nullable: true }) @Bookkeeping() stopping: 'cancel' | 'close' | null = null;
  /** Rises with each intent, so that inventory can tell a late request from a new one. */
  @Column('integer') @Bookkeeping() intent = 0;
  /** The version of inventory's progress record that the received quantities come from. */
  @Column('integer') @Bookkeeping() progressVersion = 0;
  @Column('numeric') @Bookkeeping() receivedShare = '0';

  describe(): RecordDescription {
    return {
      type: 'purchase-order',
      label: this.number,
      detail: this.vendorName,
      page: pages.purchaseOrder(this.id),
      permission: 'purchase-order.read',
      divisionIds: this.divisionId === null ? [] : [this.divisionId],
    };
  }

  override notices(before: Partial<PurchaseOrderEntity>): Notice[] {
    return orderNotices(this, before);
  }
}
