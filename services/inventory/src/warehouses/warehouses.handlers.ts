import {
  type Caller,
  divisions,
  type Input,
  type MasterReference,
  type Warehouse,
  warehouseImport,
  warehouses,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  copyNames,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  lookUpDivision,
  saveMaster,
  type Select,
  showMaster,
  type UnitOfWork,
  usable,
  withinDivisions,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { WarehouseEntity } from './warehouse.entity';

type Division = MasterReference | null;
type Changes = Omit<Input<typeof warehouses.update>, 'id' | 'version'>;

/** A limited user sees the shared warehouses too, but changes only their own. */
export const warehouseLimits = {
  visible(query: Select, caller: Caller): void {
    withinDivisions(query, caller, 'record.division_id', { shared: true });
  },
  assertMayChange(warehouse: WarehouseEntity, caller: Caller): void {
    assertOwnDivision(caller, warehouse.divisionId);
  },
};

async function lookUpNewDivision(changes: Input<typeof warehouses.update>, call: Call): Promise<Division> {
  return lookUpDivision(changes, call, await call.get(WarehouseEntity, changes.id));
}

@Controller()
export class WarehouseHandlers {
  @Handles(warehouses.create, lookUpDivision)
  create(draft: Input<typeof warehouses.create>, work: UnitOfWork, division: Division): Promise<Warehouse> {
    return saveWarehouse(work, new WarehouseEntity(), draft, division);
  }

  @Handles(warehouses.update, lookUpNewDivision)
  async update(input: Input<typeof warehouses.update>, work: UnitOfWork, division: Division): Promise<Warehouse> {
    const warehouse = await work.lock(WarehouseEntity, input);
    warehouseLimits.assertMayChange(warehouse, work.caller);
    return saveWarehouse(work, warehouse, input, division);
  }

  @Imports(warehouseImport, (call) => call.ask(divisions.all, {}))
  async import(
    batch: BatchOf<typeof warehouseImport>,
    work: UnitOfWork,
    all: MasterReference[],
  ): Promise<ImportCounts> {
    await copyNames(work, all);
    const byCode = new CodeIndex(all);

    return importMasters(batch, work, WarehouseEntity, (warehouse, { divisionCode }) => {
      if (warehouse.version > 0) assertOwnDivision(work.caller, warehouse.divisionId, 'divisionCode');
      if (divisionCode !== undefined) {
        const division = divisionCode === null ? null : byCode.known(divisionCode, 'division', 'divisionCode');
        if (division && division.id !== warehouse.divisionId) usable(division, 'division', 'divisionCode');
        setDivision(warehouse, division);
      }
      assertOwnDivision(work.caller, warehouse.divisionId, 'divisionCode');
    });
  }
}

async function saveWarehouse(
  work: UnitOfWork,
  warehouse: WarehouseEntity,
  { code, name, active, divisionId }: Changes,
  division: Division,
): Promise<Warehouse> {
  assign(warehouse, { code, name, active });
  if (divisionId !== undefined) setDivision(warehouse, division);
  assertOwnDivision(work.caller, warehouse.divisionId);

  if (division) await copyNames(work, [division]);
  return showMaster(await saveMaster(work, warehouse), work.caller, 'warehouse.write');
}

function setDivision(warehouse: WarehouseEntity, division: Division): void {
  warehouse.divisionId = division?.id ?? null;
  warehouse.divisionCode = division?.code ?? null;
  warehouse.divisionName = division?.name ?? null;
}
