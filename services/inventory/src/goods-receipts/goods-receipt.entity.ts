import type { StockPurpose } from '@fairlead/contracts';
import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import {
  PostedLineEntity,
  type Posting,
  StockDocumentEntity,
  type StockLineEntity,
} from '../ledger/stock-document.entity';

/** A line that follows from a line of an order. Its `quantity` is in stock units, where it has any. */
export abstract class BoughtLineEntity extends PostedLineEntity {
  @Column('uuid', { nullable: true }) itemId!: string | null;
  @Column('text', { nullable: true }) itemCode!: string | null;
  @Column('uuid') orderLineId!: string;
  @Column('text') orderUnitCode!: string;
  @Column('boolean') stocked!: boolean;

  isStocked(): this is StockLineEntity {
    return this.stocked;
  }
}

@Entity('goods_receipt_lines')
export class ReceiptLineEntity extends BoughtLineEntity {
  /** In the order's unit, as the rejected quantity is. */
  @Column('numeric') acceptedQuantity!: string;
  @Column('numeric') rejectedQuantity!: string;
  /** What the vendor is owed for the line: its value without the freight. */
  @Column('numeric') owed!: string;
  /** The account that its order's line names, for the journal. */
  @Column('uuid', { nullable: true }) accountId?: string | null;
}

@Entity('goods_receipts')
@HasLines(ReceiptLineEntity)
export class GoodsReceiptEntity extends StockDocumentEntity<ReceiptLineEntity> {
  @Column('uuid') purchaseOrderId!: string;
  @Column('text') orderNumber!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('text', { nullable: true }) deliveryNote: string | null = null;
  /** What the order is for. Its services are a cost of these as they arrive, and its stock only when it is issued. */
  @Column('uuid', { nullable: true }) assetId!: string | null;
  @Column('uuid', { nullable: true }) workOrderId!: string | null;
  @Column('uuid', { nullable: true }) jobId!: string | null;

  get order(): { id: string; number: string; divisionId: string | null } {
    return { id: this.purchaseOrderId, number: this.orderNumber, divisionId: this.divisionId };
  }

  get purpose(): StockPurpose {
    return { purchaseOrderId: this.purchaseOrderId, vendorId: this.vendorId, vendorName: this.vendorName };
  }

  get posting(): Posting {
    return { type: 'goods-receipt', kind: 'receipt', prefix: 'GRN' };
  }
}
