import { reachOf, type RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** What was paid for an item on an order of an earlier system. It keeps the names and the rate of its import. */
@Entity('past_prices')
export class PastPriceEntity extends RecordEntity {
  @Column('text') orderNumber = '';
  @Column('date') date!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('numeric') quantity = '1';
  @Column('text') unitCode!: string;
  @Column('numeric') factor!: string;
  @Column('numeric') taxRate = '0';
  @Column('text') currency!: string;
  @Column('numeric') exchangeRate!: string;
  @Column('numeric') unitPrice!: string;

  /** A file has no id for it. */
  get key(): string {
    return [this.itemId, this.vendorId, this.date, this.orderNumber.toLowerCase()].join();
  }

  describe(): RecordDescription<'past-price'> {
    const reach = reachOf({ divisionId: this.divisionId, vesselAssetId: null });
    return { type: 'past-price', label: `${this.itemCode} from ${this.vendorName}`, ...reach };
  }
}
