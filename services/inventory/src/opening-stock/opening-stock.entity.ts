import { HasLines } from '@fairlead/service-kit';
import { Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

@Entity('opening_stock_lines')
export class OpeningLineEntity extends StockLineEntity {}

@Entity('opening_stock')
@HasLines(OpeningLineEntity)
export class OpeningStockEntity extends StockDocumentEntity<OpeningLineEntity> {
  get posting(): Posting {
    return { type: 'opening-stock', kind: 'opening', prefix: 'OPN' };
  }
}
