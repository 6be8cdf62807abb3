import { type CatalogueItem, type CatalogueWarehouse, ordering } from '@fairlead/contracts';
import type { Call, Memory } from '@fairlead/service-kit';
import { itemIdsOf } from '../prices/purchase-price.entity';

/** The names of its site and asset are left out, since a change of those is not followed. */
type Warehouse = Omit<CatalogueWarehouse, `${'site' | 'asset'}${'Code' | 'Name'}`>;

/** What inventory says of the warehouse and the items that a document names. */
export interface Catalogue {
  warehouse: Warehouse | null;
  items: CatalogueItem[];
}

const catalogueMemory: Memory<{ warehouse?: Warehouse; item?: CatalogueItem }> = {
  source: 'inventory',
  recordTypes: ['item', 'unit', 'warehouse', 'division'],
};

export async function lookUpCatalogue(
  { warehouseId, lines }: { warehouseId: string; lines: readonly { itemId?: string | null }[] },
  call: Call,
): Promise<Catalogue> {
  const itemIds = [...new Set(itemIdsOf(lines))];
  const keys = [`warehouse ${warehouseId}`, ...itemIds.map((id) => `item ${id}`)];
  const found = await call.remembered(catalogueMemory, keys, async () => {
    const { warehouse, items } = await call.ask(ordering.lookUp, { warehouseId, itemIds });
    const entries = items.map((item): [string, { item: CatalogueItem }] => [`item ${item.id}`, { item }]);
    return warehouse ? [[`warehouse ${warehouse.id}`, { warehouse }], ...entries] : entries;
  });
  return {
    warehouse: found.find(({ warehouse }) => warehouse)?.warehouse ?? null,
    items: found.flatMap(({ item }) => item ?? []),
  };
}
