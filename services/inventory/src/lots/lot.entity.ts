import type { RecordDescription } from '@fairlead/contracts';
import { Bookkeeping } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { PlacedRecordEntity } from '../ledger/placed-record.entity';

export const HELD_LOT = 'record.on_hand + record.in_transit > 0';

/** The stay of a lot or a serial number in a warehouse. One that has left and comes back gets a new record. */
@Entity('lots')
export class LotEntity extends PlacedRecordEntity {
  @Column('text') number!: string;
  @Column('boolean') @Bookkeeping() serial!: boolean;
  @Column('date', { nullable: true }) expiresOn: string | null = null;
  @Column('numeric') onHand = '0';
  /** On its way to this warehouse. */
  @Column('numeric') inTransit = '0';

  get isHeld(): boolean {
    return Number(this.onHand) > 0 || Number(this.inTransit) > 0;
  }

  describe(): RecordDescription<'lot'> {
    const { expiresOn } = this;
    const label = `${this.serial ? 'Serial number' : 'Lot'} ${this.number} of ${this.itemCode}`;
    const title = `${this.itemName}, ${this.serial ? 'serial number' : 'lot'} ${this.number}, in ${this.warehouseName}`;
    return {
      ...this.reach,
      type: 'lot',
      label,
      detail: `${this.itemName} in ${this.warehouseName}`,
      searchable: this.isHeld,
      expiries: expiresOn && this.isHeld ? [{ key: 'expiry', kind: 'stock-lot', title, expiresOn }] : [],
    };
  }
}
