import type { DocumentKey } from '@fairlead/contracts';
import { Bookkeeping, HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

/** Mirrors one movement. */
@Entity('stock_reversal_lines')
export class ReversalLineEntity extends StockLineEntity {
  @Column('text') warehouseName!: string;
}

@Entity('stock_reversals')
@HasLines(ReversalLineEntity)
export class ReversalEntity extends StockDocumentEntity<ReversalLineEntity> {
  @Column('uuid') postingId!: string;
  @Column('text') postingNumber!: string;
  @Column('text') @Bookkeeping() postingKey!: DocumentKey;
  @Column('numeric') difference!: string;

  get posting(): Posting {
    return { type: 'stock-reversal', kind: 'reversal', prefix: 'REV', takesExpired: true };
  }
}
