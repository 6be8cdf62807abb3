import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn, VirtualColumn } from 'typeorm';
import { ItemEntity } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';

/** An item in a warehouse. The two relations are loaded only for lists. */
export abstract class PlacedEntity {
  @Column('uuid') itemId!: string;
  @Column('uuid') warehouseId!: string;

  @ManyToOne(() => ItemEntity) @JoinColumn({ name: 'item_id' }) item!: ItemEntity;
  @ManyToOne(() => WarehouseEntity) @JoinColumn({ name: 'warehouse_id' }) warehouse!: WarehouseEntity;
}

const levelOf =
  (bound: 'minimum' | 'maximum') =>
  (balance: string): string =>
    `SELECT ${bound} FROM stock_levels WHERE item_id = ${balance}.item_id AND warehouse_id = ${balance}.warehouse_id`;

/** The sum of the movements of one item in one warehouse. The rate is never stored: it is value over quantity. */
@Entity('balances')
export class BalanceEntity extends PlacedEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('numeric') onHand!: string;
  @Column('numeric') value!: string;
  /** The sum of its reservations. */
  @Column('numeric') reserved!: string;
  /** What has left another warehouse for this one, and has neither arrived nor been lost. */
  @Column('numeric') inTransit!: string;
  @Column('numeric') inTransitValue!: string;
  /** Null while the row has only ever served as a lock. */
  @Column('date', { nullable: true }) lastMovedOn!: string | null;
  /** When it was last counted, on a count that stands posted. */
  @InstantColumn({ nullable: true }) countedAt!: string | null;
  @Column('date', { nullable: true }) countedOn!: string | null;

  @VirtualColumn('numeric', { query: levelOf('minimum') }) minimum!: string | null;
  @VirtualColumn('numeric', { query: levelOf('maximum') }) maximum!: string | null;
}
