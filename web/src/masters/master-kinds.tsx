import {
  divisions,
  type Item,
  items,
  type Master,
  units,
  type Vendor,
  vendors,
  type Warehouse,
  warehouses,
} from '@fairlead/contracts';
import { type Choice, DecimalField, FieldRow, TextField } from '@fairlead/web-kit';
import { MasterField } from './master-field';
import type { MasterKind } from './master-form';

/** The choice for a record that a form's own record names, if it names one. */
export function named(id: string | null | undefined, label: string | null | undefined): Choice | null {
  return id ? { id, label: label ?? '' } : null;
}

export const divisionKind: MasterKind<Master> = { noun: 'division', operations: divisions, write: 'division.write' };

export const unitKind: MasterKind<Master> = { noun: 'unit', operations: units, write: 'item.write' };

export const vendorKind: MasterKind<Vendor> = {
  noun: 'vendor',
  operations: vendors,
  write: 'vendor.write',
  valuesOf: (vendor) => ({ email: vendor?.email ?? '', phone: vendor?.phone ?? '' }),
  fields: (
    <FieldRow>
      <TextField name="email" label="E-mail" type="email" />
      <TextField name="phone" label="Phone" type="tel" />
    </FieldRow>
  ),
};

export const itemKind: MasterKind<Item> = {
  noun: 'item',
  operations: items,
  write: 'item.write',
  valuesOf: (item) => ({ unitId: named(item?.unitId, item?.unitCode), reorderLevel: item?.reorderLevel ?? '' }),
  fields: (
    <FieldRow>
      <MasterField kind={unitKind} name="unitId" label="Unit" hint="Fixed once the item has moved." />
      <DecimalField name="reorderLevel" label="Reorder level" hint="At or below it, stock shows as low." />
    </FieldRow>
  ),
};

export const warehouseKind: MasterKind<Warehouse> = {
  noun: 'warehouse',
  operations: warehouses,
  write: 'warehouse.write',
  valuesOf: (warehouse) => ({ divisionId: named(warehouse?.divisionId, warehouse?.divisionName) }),
  fields: <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="Shared by all divisions" />,
};
