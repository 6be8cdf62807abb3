import { sum, toAmount } from '@fairlead/money';
import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { FollowUp } from '../ledger/follow-ups';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

/** A lost line enters the warehouse and leaves it at once, so that the ledger shows the loss and its value. */
@Entity('transfer_receipt_lines')
export class ArrivalLineEntity extends StockLineEntity {
  @Column('uuid') transferLineId!: string;
  @Column('boolean') lost!: boolean;
}

@Entity('transfer_receipts')
@HasLines(ArrivalLineEntity)
export class TransferReceiptEntity extends StockDocumentEntity<ArrivalLineEntity> {
  @Column('uuid') stockTransferId!: string;
  @Column('text') transferNumber!: string;
  @Column('numeric') lostValue!: string;

  get posting(): Posting {
    return {
      type: 'transfer-receipt',
      kind: 'transfer-in',
      prefix: 'TRR',
      takesExpired: true,
    };
  }

  override addUp(): void {
    super.addUp();
    this.lostValue = toAmount(sum(this.lines.filter(({ lost }) => lost).map(({ value }) => value)), this.currency);
  }
}

export const receiptsOfATransfer: FollowUp<ArrivalLineEntity> = {
  document: TransferReceiptEntity,
  line: ArrivalLineEntity,
  column: 'stock_transfer_id',
};
