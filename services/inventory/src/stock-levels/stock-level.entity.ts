import type { RecordDescription } from '@fairlead/contracts';
import { Column, Entity } from 'typeorm';
import { PlacedRecordEntity } from '../ledger/placed-record.entity';

/** It is a record apart from its item, which is company-wide, since it names a division's warehouse. */
@Entity('stock_levels')
export class StockLevelEntity extends PlacedRecordEntity {
  @Column('numeric') minimum!: string;
  @Column('numeric', { nullable: true }) maximum: string | null = null;
  @Column('boolean') critical = false;

  describe(): RecordDescription<'stock-level'> {
    const label = `Levels of ${this.itemCode} in ${this.warehouseName}`;
    return { ...this.reach, type: 'stock-level', label, pageKeys: [this.itemId] };
  }
}
