import { warehouses } from '@fairlead/contracts';
import { asMaster, keptList } from '../copy/kept-list';
import { gather, type ShoreReader } from '../copy/kept-part';

/** How many of the latest documents of one kind are kept for each store. */
export const RECENT = 30;

export const keptWarehouses = keptList({
  name: 'warehouses',
  ...warehouses,
  ...asMaster('warehouse'),
  collect: (reader) => gather(reader.vessels, ({ assetId }) => reader.list(warehouses.list, { aboardId: assetId })),
});

export async function inHerStores<Row>(
  reader: ShoreReader,
  read: (warehouseId: string) => Promise<Row[]>,
): Promise<Row[]> {
  return gather(await reader.rows(keptWarehouses), ({ id }) => read(id));
}
