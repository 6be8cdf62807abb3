import {
  divisions,
  type Item,
  items,
  type Master,
  type Unit,
  units,
  type Warehouse,
  warehouses,
} from '@fairlead/contracts';
import { named } from '@fairlead/web-kit';
import { ItemFields, itemInput, itemValues } from './item-fields';
import { MasterField } from './master-field';
import type { MasterKind } from './master-form';
import { UnitFields, unitInput, unitValues } from './unit-fields';
import { WarehouseLocationFields } from './warehouse-fields';

export const divisionKind: MasterKind<Master> = { noun: 'division', operations: divisions, write: 'division.write' };

export const unitKind: MasterKind<Unit> = {
  noun: 'unit',
  operations: units,
  write: 'item.write',
  valuesOf: unitValues,
  toInput: unitInput,
  fields: <UnitFields />,
};

export const itemKind: MasterKind<Item> = {
  noun: 'item',
  operations: items,
  write: 'item.write',
  valuesOf: itemValues,
  toInput: itemInput,
  fields: <ItemFields unitKind={unitKind} />,
};

export const warehouseKind: MasterKind<Warehouse> = {
  noun: 'warehouse',
  operations: warehouses,
  write: 'warehouse.write',
  valuesOf: (warehouse) => ({
    siteId: named(warehouse?.siteId, warehouse?.siteName),
    assetId: named(warehouse?.assetId, warehouse?.assetName),
    divisionId: named(warehouse?.divisionId, warehouse?.divisionName),
  }),
  fields: (
    <>
      <WarehouseLocationFields />
      <MasterField
        kind={divisionKind}
        name="divisionId"
        label="Division"
        placeholder="Its site's or vessel's, or shared"
      />
    </>
  ),
};
