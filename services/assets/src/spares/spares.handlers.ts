import {
  type Asset,
  type AssetSpares,
  type CatalogueItem,
  type FittedPart,
  type Fitting,
  holds,
  type Input,
  ordering,
  type Page,
  type Spare,
  spares,
  type SpareStock,
  spareStock,
  type SpareSupply,
  spareSupply,
  type Store,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  assign,
  type Call,
  Handles,
  notFound,
  paginate,
  search,
  select,
  type UnitOfWork,
  withinReach,
  ignoreOutage,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { fittedPartsFrom, keyOfPart, lookUpPartItems } from '../models/fitted-parts';
import { ModelEntity } from '../models/model.entity';
import { AssetEntity, inUse } from '../register/asset.entity';
import { showAsset } from '../register/assets.queries';
import { askForStores, storesOf } from './stores';

interface Whereabouts {
  stores: Store[];
  stock: Map<string | null, SpareStock>;
  supply: Map<string, SpareSupply>;
}

/** The list of parts stands by itself, so a service that is away costs only its figures. */
async function whereaboutsOf(call: Call, asset: AssetEntity, itemIds: string[]): Promise<Whereabouts> {
  const maySee = holds(call.caller, 'stock.read') && itemIds.length > 0;
  const found = maySee ? await askForStores(call, [asset]).catch(ignoreOutage) : undefined;
  if (!found) return { stores: [], stock: new Map(), supply: new Map() };

  const stores = storesOf(asset, found);
  const warehouseIds = stores.map(({ id }) => id);
  const stock = (await call.ask(spareStock.of, { itemIds, warehouseIds }).catch(ignoreOutage)) ?? [];
  const asked = { itemIds: stock.map(({ itemId }) => itemId), warehouseIds };
  const supply = (await call.ask(spareSupply.of, asked).catch(ignoreOutage)) ?? [];
  return {
    stores,
    stock: new Map(stock.map((row) => [row.itemId, row])),
    supply: new Map(supply.map((row) => [row.itemId, row])),
  };
}

const UNKNOWN = { aboard: null, elsewhere: null, onOrder: null, requested: null, minimum: null, successor: null };

function toSpare(part: FittedPart, source: Spare['source'], { stock, supply }: Whereabouts): Spare {
  const listed = { ...part, source, id: `${source} ${keyOfPart(part)}` };
  const held = stock.get(part.itemId);
  if (!held) return { ...listed, ...UNKNOWN, elsewhereIn: [], critical: false, short: false, equivalents: [] };

  // What is ordered for a superseded part is its successor.
  const successor = stock.get(held.successorId) ?? null;
  const both = successor ? [held, successor] : [held];
  const coming = supply.size > 0 ? both.flatMap(({ itemId }) => supply.get(itemId) ?? []) : undefined;
  return {
    ...listed,
    ...held,
    makerNumber: part.makerNumber ?? held.makerPartNumber,
    onOrder: coming
      ? plain(sum([...both.map(({ inTransit }) => inTransit), ...coming.map(({ onOrder }) => onOrder)]))
      : null,
    requested: coming ? plain(sum(coming.map(({ requested }) => requested))) : null,
    short: sum(both.map(({ aboard }) => aboard)).lessThan(held.minimum ?? part.quantity),
    successor,
    equivalents: held.equivalentIds.flatMap((id) => stock.get(id) ?? []),
  };
}

@Controller()
export class SpareHandlers {
  @Handles(spares.ofAsset)
  async ofAsset({ id }: Input<typeof spares.ofAsset>, call: Call): Promise<AssetSpares> {
    const asset = await call.get(AssetEntity, id);
    const { version, modelId, ownParts, active } = asset;
    const modelParts = modelId ? (await call.get(ModelEntity, modelId)).parts : [];
    const whereabouts = await whereaboutsOf(
      call,
      asset,
      [...modelParts, ...ownParts].map(({ itemId }) => itemId),
    );
    return {
      ...{ id, version, ownParts, store: whereabouts.stores[0] ?? null },
      actions: active && holds(call.caller, 'asset.write') ? ['edit'] : [],
      items: [
        ...modelParts.map((part) => toSpare(part, 'model', whereabouts)),
        ...ownParts.map((part) => toSpare(part, 'asset', whereabouts)),
      ],
    };
  }

  @Handles(spares.fitted)
  async fitted({ id: itemId, ...paging }: Input<typeof spares.fitted>, call: Call): Promise<Page<Fitting>> {
    if ((await call.ask(ordering.itemsById, { ids: [itemId] })).length === 0) throw notFound();
    const part = JSON.stringify([{ itemId }]);
    const models = await select(call.db, ModelEntity, 'record.parts @> :part', { part }).getMany();
    const hasIt = 'record.active AND (record.own_parts @> :part OR record.model_id = ANY(:modelIds))';
    const query = select(call.db, AssetEntity, hasIt, { part, modelIds: models.map(({ id }) => id) });
    withinReach(query, call.caller, 'record');
    search(query, paging.q, ['record.code', 'record.name']);
    return paginate(call, query, paging, {
      sorts: { asset: 'record.code' },
      toRow: ({ id, code, name, modelId, modelName, ownParts }) => {
        const parts = [...(models.find((model) => model.id === modelId)?.parts ?? []), ...ownParts].filter(
          (each) => each.itemId === itemId,
        );
        const positions = parts.flatMap(({ position }) => position ?? []).join(', ');
        return {
          id,
          assetCode: code,
          assetName: name,
          modelId,
          modelName,
          positions,
          quantity: plain(sum(parts.map(({ quantity }) => quantity))),
        };
      },
    });
  }

  @Handles(spares.setOwn, lookUpPartItems)
  async setOwn(
    { parts, ...which }: Input<typeof spares.setOwn>,
    work: UnitOfWork,
    items: CatalogueItem[],
  ): Promise<Asset> {
    const asset = inUse(await work.lock(AssetEntity, which), 'id');
    await work.save(assign(asset, { ownParts: fittedPartsFrom(parts, items) }));
    return showAsset(work, asset.id);
  }
}
