import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

@Entity('write_off_lines')
export class WriteOffLineEntity extends StockLineEntity {}

/** The posting of an approved scrap request. It is shown on that request's page. */
@Entity('write_offs')
@HasLines(WriteOffLineEntity)
export class WriteOffEntity extends StockDocumentEntity<WriteOffLineEntity> {
  @Column('uuid') scrapRequestId!: string;

  get posting(): Posting {
    return { type: 'write-off', kind: 'scrap', prefix: 'WOF', pageKeys: [this.scrapRequestId], takesExpired: true };
  }
}
