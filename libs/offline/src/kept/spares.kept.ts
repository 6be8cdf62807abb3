import { type AssetSpares, type Spare, spares } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import type { CopyView } from '../copy/copy-view';
import { answer, byIds, gather, KeptPart } from '../copy/kept-part';
import { keptAssets } from './maintenance.kept';
import { keptStock } from './stores.kept';
import { keptWarehouses } from './warehouses.kept';

/** The parts of each asset that has any, so that pickers offer them first with no link. */
export const keptSpares = new KeptPart<AssetSpares>({
  name: 'spares',
  source: spares.ofAsset,
  async collect(reader) {
    const listed = (await reader.rows(keptAssets)).filter(({ hasSpares }) => hasSpares);
    return byIds(await gather(listed, ({ id }) => reader.one(spares.ofAsset, { id })));
  },
  answers: (part) => [
    answer(spares.ofAsset, ({ id }, copy) => {
      const { version } = copy.get(keptAssets, id);
      const kept = copy.find(part, id) ?? { id, version, store: null, ownParts: [], items: [] };
      return { ...kept, actions: [], items: withStockAboard(kept, copy) };
    }),
  ],
});

/** Her own stock has moved with whatever was done aboard since. */
function withStockAboard({ store, items }: Pick<AssetSpares, 'store' | 'items'>, copy: CopyView): Spare[] {
  const aboardId = copy.find(keptWarehouses, store?.id ?? null)?.aboardId;
  if (!aboardId) return items;
  const hers = copy
    .rows(keptStock)
    .filter(({ warehouseId }) => copy.find(keptWarehouses, warehouseId)?.aboardId === aboardId);
  return items.map((spare) => {
    const aboard = sum(hers.filter(({ itemId }) => itemId === spare.itemId).map(({ onHand }) => onHand));
    return {
      ...spare,
      aboard: plain(aboard),
      short: aboard.plus(spare.successor?.aboard ?? '0').lessThan(spare.minimum ?? spare.quantity),
    };
  });
}
