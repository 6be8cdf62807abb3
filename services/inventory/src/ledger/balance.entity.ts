import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { ItemEntity } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';

/** An item in a warehouse. The two relations are loaded only for lists. */
export abstract class PlacedEntity {
  @Column('uuid') itemId!: string;
  @Column('uuid') warehouseId!: string;

  @ManyToOne(() => ItemEntity) @JoinColumn({ name: 'item_id' }) item!: ItemEntity;
  @ManyToOne(() => WarehouseEntity) @JoinColumn({ name: 'warehouse_id' }) warehouse!: WarehouseEntity;
}

/** The sum of the movements of one item in one warehouse. The rate is never stored: it is value over quantity. */
@Entity('balances')
export class BalanceEntity extends PlacedEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('numeric') onHand!: string;
  @Column('numeric') value!: string;
  /** Null while the row has only ever served as a lock. */
  @Column('date', { nullable: true }) lastMovedOn!: string | null;
}
