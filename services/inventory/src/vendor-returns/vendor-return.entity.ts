import type { ReturnOutcome } from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { BoughtLineEntity } from '../goods-receipts/goods-receipt.entity';
import type { FollowUp } from '../ledger/follow-ups';
import { type Posting, StockDocumentEntity } from '../ledger/stock-document.entity';

@Entity('vendor_return_lines')
export class VendorReturnLineEntity extends BoughtLineEntity {
  @Column('uuid') receiptLineId!: string;
  /** In the order's unit. */
  @Column('numeric') returnedQuantity!: string;
  @Column('numeric') credit!: string;
}

@Entity('vendor_returns')
@HasLines(VendorReturnLineEntity)
export class VendorReturnEntity extends StockDocumentEntity<VendorReturnLineEntity> {
  @Column('uuid') goodsReceiptId!: string;
  @Column('text') receiptNumber!: string;
  @Column('uuid') purchaseOrderId!: string;
  @Column('text') orderNumber!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('text') outcome!: ReturnOutcome;
  @Column('numeric') credit!: string;
  @Column('numeric') difference!: string;

  get posting(): Posting {
    return {
      type: 'vendor-return',
      kind: 'vendor-return',
      prefix: 'RTV',
      takesExpired: true,
    };
  }

  override addUp(): void {
    super.addUp();
    this.credit = toAmount(sum(this.lines.map(({ credit }) => credit)), this.currency);
    this.difference = toAmount(decimal(this.credit).minus(this.value), this.currency);
  }
}

export const returnsOfAReceipt: FollowUp<VendorReturnLineEntity> = {
  document: VendorReturnEntity,
  line: VendorReturnLineEntity,
  column: 'goods_receipt_id',
};
