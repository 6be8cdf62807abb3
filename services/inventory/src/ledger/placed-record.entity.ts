import {
  type Audience,
  type Belonging,
  type Input,
  type Placed,
  reachOf,
  type reservations,
} from '@fairlead/contracts';
import {
  Bookkeeping,
  type Call,
  type EntityClass,
  filter,
  RecordEntity,
  search,
  type Select,
  withinReach,
} from '@fairlead/service-kit';
import { Column, VirtualColumn } from 'typeorm';
import { ItemEntity } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';

export interface Place {
  warehouseId: string;
  itemId: string;
}

/** A place with its names, and whose its warehouse is. */
export type NamedPlace = Placed & Belonging;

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
    aboardId: warehouse.aboardId,
  };
}

const OfItem = (column: string): PropertyDecorator =>
  VirtualColumn('text', {
    query: (record) =>
      `SELECT ${column} FROM items JOIN units ON units.id = unit_id WHERE items.id = ${record}.item_id`,
  });

const OfWarehouse = (column: string): PropertyDecorator =>
  VirtualColumn('text', { query: (record) => `SELECT ${column} FROM warehouses WHERE id = ${record}.warehouse_id` });

/** A record about an item in a warehouse. It is seen by whoever sees the stock there. */
export abstract class PlacedRecordEntity extends RecordEntity {
  @Column('uuid') itemId!: string;
  @Column('uuid') warehouseId!: string;
  /** Its warehouse's, kept here so that a change of division or vessel is an event of this record too. */
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) @Bookkeeping() aboardId: string | null = null;

  @OfItem('items.code') @Bookkeeping() itemCode!: string;
  @OfItem('items.name') itemName!: string;
  @OfItem('units.code') @Bookkeeping() unitCode!: string;
  @OfWarehouse('code') @Bookkeeping() warehouseCode!: string;
  @OfWarehouse('name') warehouseName!: string;

  protected get audience(): Audience {
    return { permission: 'stock.read', ...reachOf(this, { shared: true }) };
  }
}

export const placeSorts = { item: 'item.code', warehouse: 'warehouse.code' };

/** Those that the caller may see, under the aliases `record`, `item` and `warehouse`. */
export function placedRecords<Entity extends PlacedRecordEntity>(
  call: Call,
  entity: EntityClass<Entity>,
  { q, itemId, warehouseId }: Pick<Input<typeof reservations.list>, 'q' | 'itemId' | 'warehouseId'>,
  alsoSearched: string[] = [],
): Select<Entity> {
  const query = call.db
    .createQueryBuilder(entity, 'record')
    .innerJoin(ItemEntity, 'item', 'item.id = record.item_id')
    .innerJoin(WarehouseEntity, 'warehouse', 'warehouse.id = record.warehouse_id');
  withinReach(query, call.caller, 'warehouse', { shared: true });
  search(query, q, ['item.code', 'item.name', ...alsoSearched]);
  filter(query, { 'record.item_id = :value': itemId, 'record.warehouse_id = :value': warehouseId });
  return query;
}
