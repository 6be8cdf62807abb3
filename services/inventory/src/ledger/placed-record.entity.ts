import { type Ownership, type Placed, type Reach, reachOf } from '@fairlead/contracts';
import { Bookkeeping, Joined, RecordEntity } from '@fairlead/service-kit';
import { Column, VirtualColumn } from 'typeorm';
import type { ItemEntity } from '../items/item.entity';
import type { WarehouseEntity } from '../warehouses/warehouse.entity';

export interface Place {
  warehouseId: string;
  itemId: string;
}

/** A place with its names, and whose its warehouse is. */
export type NamedPlace = Placed & Ownership;

export const keyOf = ({ warehouseId, itemId }: Place): string => `${warehouseId} ${itemId}`;

export function namedPlace(item: ItemEntity, warehouse: WarehouseEntity): NamedPlace {
  return {
    itemId: item.id,
    itemCode: item.code,
    itemName: item.name,
    unitCode: item.unitCode,
    warehouseId: warehouse.id,
    warehouseCode: warehouse.code,
    warehouseName: warehouse.name,
    divisionId: warehouse.divisionId,
    vesselAssetId: warehouse.vesselAssetId,
  };
}

const unitOf = (record: string): string =>
  `SELECT units.code FROM items JOIN units ON units.id = unit_id WHERE items.id = ${record}.item_id`;

/** A record about an item in a warehouse. It is seen by whoever sees the stock there. */
export abstract class PlacedRecordEntity extends RecordEntity {
  @Column('uuid') itemId!: string;
  @Column('uuid') warehouseId!: string;
  /** Its warehouse's, kept here so that a change of division or vessel is an event of this record too. */
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;

  @Joined('items.code', 'item_id') itemCode!: string;
  @Joined('items.name', 'item_id', { shown: true }) itemName!: string;
  @VirtualColumn('text', { query: unitOf }) @Bookkeeping() unitCode!: string;
  @Joined('warehouses.code', 'warehouse_id') warehouseCode!: string;
  @Joined('warehouses.name', 'warehouse_id', { shown: true }) warehouseName!: string;

  protected get reach(): Reach {
    return reachOf(this, { shared: true });
  }
}
