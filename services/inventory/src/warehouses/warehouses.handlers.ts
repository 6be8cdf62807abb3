import {
  type Caller,
  type Input,
  type MasterReference,
  type Warehouse,
  warehouseImport,
  warehouses,
} from '@fairlead/contracts';
import {
  askForDivisions,
  assertOwn,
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
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { copiedByCode, copyMasters } from '../copied-masters/copied-masters';
import { WarehouseEntity } from './warehouse.entity';
import { lookUpSiteOrAsset, setLocation, type WarehouseLocation } from './location';

type Changes = Omit<Input<typeof warehouses.update>, 'id' | 'version'>;

/** A limited user sees the shared warehouses too, but changes only their own. */
export const warehouseOptions = {
  filters: ({ siteId, assetId, aboardId, located }: Input<typeof warehouses.list>): Record<string, unknown> => ({
    'record.site_id = :value': siteId,
    'record.asset_id = :value': assetId,
    'record.vessel_asset_id = :value': aboardId,
    '(coalesce(record.site_id, record.asset_id) IS NOT NULL) = :value': located,
  }),
  visible(query: Select, caller: Caller): void {
    withinReach(query, caller, 'record', { shared: true });
  },
  alsoShown: ({ vesselAssetId }: WarehouseEntity): Pick<Warehouse, 'aboardId'> => ({ aboardId: vesselAssetId }),
  assertMayChange(warehouse: WarehouseEntity, caller: Caller): void {
    assertOwn(caller, warehouse);
  },
};

/** The assets service is asked only about a site or an asset that is new to the warehouse. */
async function lookUpLocation(changes: Changes & { id?: string }, call: Call): Promise<WarehouseLocation> {
  const { id, divisionId, siteId, assetId } = changes;
  const edited = id ? await call.get(WarehouseEntity, id) : undefined;
  const ask = async (noun: 'site' | 'asset', given: string | null | undefined): Promise<WarehouseLocation['site']> => {
    if (given === null) return null;
    return given === undefined || given === edited?.[`${noun}Id`] ? undefined : lookUpSiteOrAsset(noun, given, call);
  };
  return {
    division: divisionId === undefined ? undefined : await lookUpDivision(changes, call, edited),
    site: await ask('site', siteId),
    asset: await ask('asset', assetId),
  };
}

async function allDivisions(call: Call): Promise<MasterReference[]> {
  await call.catchUp();
  return askForDivisions(call);
}

@Controller()
export class WarehouseHandlers {
  @Handles(warehouses.create, lookUpLocation)
  create(draft: Input<typeof warehouses.create>, work: UnitOfWork, location: WarehouseLocation): Promise<Warehouse> {
    return saveWarehouse(work, new WarehouseEntity(), draft, location);
  }

  @Handles(warehouses.update, lookUpLocation)
  async update(
    input: Input<typeof warehouses.update>,
    work: UnitOfWork,
    location: WarehouseLocation,
  ): Promise<Warehouse> {
    const warehouse = await work.lock(WarehouseEntity, input);
    warehouseOptions.assertMayChange(warehouse, work.caller);
    return saveWarehouse(work, warehouse, input, location);
  }

  @Imports(warehouseImport, allDivisions)
  async import(
    batch: BatchOf<typeof warehouseImport>,
    work: UnitOfWork,
    all: MasterReference[],
  ): Promise<ImportCounts> {
    await copyNames(work, all);
    const byCode = {
      division: new CodeIndex(all),
      site: await copiedByCode(work, 'site', batch.column('siteCode')),
      asset: await copiedByCode(work, 'asset', batch.column('assetCode')),
    };
    const find = (noun: keyof typeof byCode, code: string | null | undefined): WarehouseLocation['site'] =>
      typeof code === 'string' ? byCode[noun].known(code, noun, `${noun}Code`) : code;

    return importMasters(batch, work, WarehouseEntity, async (warehouse, { divisionCode, siteCode, assetCode }) => {
      if (warehouse.version > 0) assertOwn(work.caller, warehouse, 'divisionCode');
      const [site, asset] = [find('site', siteCode), find('asset', assetCode)];
      // With no division named, it takes that of its site or asset, and else keeps its own.
      const takesItsDivision = divisionCode === undefined && Boolean((site ?? asset)?.divisionId);
      const division = takesItsDivision ? null : find('division', divisionCode);
      await setLocation(work, warehouse, { division, site, asset }, 'Code');
      assertOwn(work.caller, warehouse, 'divisionCode');
    });
  }
}

async function saveWarehouse(
  work: UnitOfWork,
  warehouse: WarehouseEntity,
  { code, name, active }: Changes,
  location: WarehouseLocation,
): Promise<Warehouse> {
  const { division, site, asset } = location;
  if (division) await copyNames(work, [division]);
  if (site) await copyMasters(work, 'site', [site]);
  if (asset) await copyMasters(work, 'asset', [asset]);

  await setLocation(work, assign(warehouse, { code, name, active }), location, 'Id');
  assertOwn(work.caller, warehouse);
  await saveMaster(work, warehouse);
  const saved = await work.get(WarehouseEntity, warehouse.id);
  return { ...showMaster(saved, work.caller, 'warehouse.write'), ...warehouseOptions.alsoShown(saved) };
}
