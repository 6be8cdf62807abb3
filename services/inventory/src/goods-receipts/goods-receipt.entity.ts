import { pages } from '@fairlead/contracts';
import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

/** Its `quantity` is what was accepted. */
@Entity('goods_receipt_lines')
export class ReceiptLineEntity extends StockLineEntity {
  @Column('uuid') orderLineId!: string;
  @Column('numeric') rejectedQuantity!: string;
}

@Entity('goods_receipts')
@HasLines(ReceiptLineEntity)
export class GoodsReceiptEntity extends StockDocumentEntity<ReceiptLineEntity> {
  @Column('uuid') purchaseOrderId!: string;
  @Column('text') orderNumber!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('text', { nullable: true }) deliveryNote: string | null = null;

  get posting(): Posting {
    return { type: 'goods-receipt', kind: 'receipt', prefix: 'GRN', page: pages.goodsReceipt };
  }
}
