import {
  type AssetReference,
  assets,
  type MasterReference,
  type Ownership,
  reaches,
  reachOf,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  assertOwnVessel,
  type Call,
  known,
  lookUpDivision,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { type Catalogue, lookUpCatalogue } from './catalogue';

/** Where an order or a requisition delivers to, and whose it is. */
interface Destined extends Ownership {
  warehouseId: string;
  warehouseName: string;
  divisionName: string | null;
  assetId: string | null;
  assetName: string | null;
}

/** What the other services said. The division and the asset are undefined where the input leaves them alone. */
export interface Destination {
  catalogue: Catalogue;
  division?: Pick<MasterReference, 'id' | 'name'> | null;
  asset?: AssetReference | null;
}

interface Named {
  warehouseId: string;
  divisionId?: string | null;
  assetId?: string | null;
  lines: readonly { itemId?: string | null }[];
}

/** An asset that stays is asked for again when the warehouse changes, since the document's vessel follows from both. */
async function lookUpAsset(named: Named, call: Call, edited?: Destined): Promise<Destination['asset']> {
  const { warehouseId, assetId = edited?.assetId ?? null } = named;
  const isKept = assetId === edited?.assetId;
  if (isKept && warehouseId === edited.warehouseId) return undefined;
  if (assetId === null) return null;

  const [asset] = await call.ask(assets.lookUp, { ids: [assetId] });
  return isKept ? asset : usable(asset, 'asset', 'assetId');
}

export async function lookUpDestination(named: Named, call: Call, edited?: Destined): Promise<Destination> {
  const [catalogue, asset] = await Promise.all([lookUpCatalogue(named, call), lookUpAsset(named, call, edited)]);
  const { id, divisionId, divisionName } = known(catalogue.warehouse, 'warehouse', 'warehouseId');
  const warehouses = divisionId ? { id: divisionId, name: divisionName ?? '' } : null;

  if (named.divisionId) return { catalogue, asset, division: await lookUpDivision(named, call, edited) };
  const keepsItsOwn = edited && named.divisionId === undefined && (id === edited.warehouseId || !warehouses);
  if (keepsItsOwn) return { catalogue, asset };
  return { catalogue, asset, division: warehouses ?? (await lookUpDivision(asset ?? {}, call)) };
}

export function setDestination(
  { caller }: UnitOfWork,
  document: Destined,
  { catalogue, division, asset }: Destination,
): void {
  // A limited user can't choose another division's warehouse, but may keep one that the document already has.
  const found = catalogue.warehouse;
  const isKept = found?.id === document.warehouseId;
  const isOpen = found && (isKept || reaches(caller, reachOf(found, { shared: true })));
  const warehouse = usable(isOpen ? found : null, 'warehouse', 'warehouseId');
  Object.assign(document, { warehouseId: warehouse.id, warehouseName: warehouse.name });

  // What is delivered ashore for a vessel is that vessel's too.
  if (!isKept || asset !== undefined) document.vesselAssetId = warehouse.vesselAssetId ?? asset?.vesselAssetId ?? null;
  assertOwnVessel(caller, document.vesselAssetId, 'warehouseId');

  if (asset !== undefined) Object.assign(document, { assetId: asset?.id ?? null, assetName: asset?.name ?? null });
  if (division !== undefined) {
    Object.assign(document, { divisionId: division?.id ?? null, divisionName: division?.name ?? null });
    assertOwnDivision(caller, document.divisionId);
  }
}
