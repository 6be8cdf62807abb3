import type { AdjustmentReason } from '@fairlead/contracts';
import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

/** Its quantity and value are negative for stock that left. */
@Entity('stock_adjustment_lines')
export class AdjustmentLineEntity extends StockLineEntity {}

@Entity('stock_adjustments')
@HasLines(AdjustmentLineEntity)
export class StockAdjustmentEntity extends StockDocumentEntity<AdjustmentLineEntity> {
  @Column('text') reason!: AdjustmentReason;
  @Column('uuid', { nullable: true }) stockCountId: string | null = null;
  @Column('text', { nullable: true }) countNumber: string | null = null;

  get posting(): Posting {
    const posting = { type: 'stock-adjustment', prefix: 'ADJ' } as const;
    // A count records what is on the shelf, expired or not.
    return this.reason === 'count'
      ? { ...posting, kind: 'count', takesExpired: true }
      : { ...posting, kind: 'adjustment' };
  }
}
