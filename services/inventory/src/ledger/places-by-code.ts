import { type Caller, reaches } from '@fairlead/contracts';
import { assertOwnDivision, CodeIndex, select, type UnitOfWork } from '@fairlead/service-kit';
import { type ItemEntity, itemsByCode } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';
import type { Place } from './placed-record.entity';
import { assertStocked } from './stock-document.entity';

interface Coded {
  warehouseCode: string;
  itemCode: string;
}

/** The items and warehouses that the rows of an import name. */
export class PlacesByCode {
  private constructor(
    private readonly caller: Caller,
    private readonly rows: readonly Coded[],
    private readonly items: CodeIndex<ItemEntity>,
    private readonly warehouses: CodeIndex<WarehouseEntity>,
  ) {}

  static async load(work: UnitOfWork, rows: readonly Coded[]): Promise<PlacesByCode> {
    const { caller, db } = work;
    const items = await itemsByCode(
      work,
      rows.map(({ itemCode }) => itemCode),
    );
    const warehouses = (await select(db, WarehouseEntity).getMany()).filter((each) => reaches(caller, each.describe()));
    return new PlacesByCode(caller, rows, new CodeIndex(items), new CodeIndex(warehouses));
  }

  /** The places of the rows whose codes are both known. */
  get known(): Place[] {
    return this.rows.flatMap((row) => this.find(row) ?? []);
  }

  find({ warehouseCode, itemCode }: Coded): Place | undefined {
    const [warehouseId, itemId] = [this.warehouses.get(warehouseCode)?.id, this.items.get(itemCode)?.id];
    return warehouseId && itemId ? { warehouseId, itemId } : undefined;
  }

  placeOf({ warehouseCode, itemCode }: Coded): Place {
    return {
      warehouseId: this.warehouses.known(warehouseCode, 'warehouse', 'warehouseCode').id,
      itemId: this.items.known(itemCode, 'item', 'itemCode').id,
    };
  }

  usable({ warehouseCode, itemCode }: Coded): { warehouse: WarehouseEntity; item: ItemEntity } {
    const warehouse = this.warehouses.usable(warehouseCode, 'warehouse', 'warehouseCode');
    const item = this.items.usable(itemCode, 'item', 'itemCode');
    assertOwnDivision(this.caller, warehouse.divisionId, 'warehouseCode');
    assertStocked(item, 'itemCode');
    return { warehouse, item };
  }
}
