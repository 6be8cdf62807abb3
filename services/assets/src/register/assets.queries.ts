import {
  type Asset,
  type AssetReference,
  assets,
  holds,
  type Input,
  type Page,
  type Permission,
  type Person,
  reaches,
  users,
  wishOf,
} from '@fairlead/contracts';
import { UNFINISHED } from '@fairlead/rules';
import {
  type Call,
  type Context,
  filter,
  Handles,
  known,
  paginate,
  paginateInMemory,
  search,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity, isWithin } from './asset.entity';
import { bookValue } from './book-value';
import { findNamed } from './references';

type Surroundings = Pick<Asset, 'id' | 'ancestors' | 'componentCount' | 'openWorkCount'>;

const ACTIONS_IN_USE: Record<string, Permission> = {
  edit: 'asset.write',
  retire: 'asset.write',
  'report-defect': 'defect.report',
  'drop-cover': 'insurance.write',
  'approve-change': 'work-order.approve',
  'reject-change': 'work-order.approve',
};

function actionsOn(asset: AssetEntity, { caller }: Context): string[] {
  const actions = asset.active ? ACTIONS_IN_USE : ({ reinstate: 'asset.write' } as const);
  const asker = asset.pendingChange?.askedBy.id;
  const applies: Record<string, boolean | undefined> = {
    'approve-change': asker !== undefined && asker !== caller.id,
    'reject-change': asker !== undefined,
  };
  return Object.entries(actions).flatMap(([verb, needs]) =>
    holds(caller, needs) && (applies[verb] ?? true) ? verb : [],
  );
}

async function showAssets(context: Context, shown: AssetEntity[]): Promise<Asset[]> {
  const rows = await context.db.query<Surroundings[]>(
    `SELECT id,
       (SELECT coalesce(json_agg(json_build_object('id', id, 'name', name) ORDER BY cardinality(ancestor_ids)), '[]')
        FROM assets WHERE id = ANY(asset.ancestor_ids)) AS ancestors,
       (SELECT count(*)::int FROM assets WHERE parent_id = asset.id) AS "componentCount",
       (SELECT count(*)::int FROM work_orders AS wo JOIN assets AS part ON part.id = wo.asset_id
        WHERE wo.status = ANY($2) AND (part.id = asset.id OR part.ancestor_ids @> ARRAY[asset.id])) AS "openWorkCount"
     FROM assets AS asset WHERE id = ANY($1)`,
    [shown.map(({ id }) => id), UNFINISHED],
  );
  const surroundings = new Map(rows.map((row) => [row.id, row]));

  return shown.map((asset) => ({
    ...asset,
    hasSpares: asset.modelId !== null || asset.ownParts.length > 0,
    pendingChange: asset.pendingChange && { ...asset.pendingChange, what: wishOf(asset.pendingChange) },
    ...known(surroundings.get(asset.id), 'asset', 'id'),
    bookValue: bookValue(asset, asset.retiredOn ?? context.today, context.caller.company.baseCurrency),
    ...(holds(context.caller, 'asset-value.read') ? {} : { purchaseCost: null, residualValue: null, bookValue: null }),
    actions: actionsOn(asset, context),
  }));
}

export async function showAsset(context: Context, id: string): Promise<Asset> {
  const [asset] = await showAssets(context, [await context.get(AssetEntity, id)]);
  return known(asset, 'asset', 'id');
}

@Controller()
export class AssetQueries {
  @Handles(assets.list)
  async list(input: Input<typeof assets.list>, call: Call): Promise<Page<Asset>> {
    const query = call.db.createQueryBuilder(AssetEntity, 'asset');
    withinReach(query, call.caller, 'asset');
    search(query, input.q, ['asset.code', 'asset.name', 'asset.make', 'asset.model', 'asset.serial']);
    filter(query, {
      'asset.active = :value': input.active,
      'lower(asset.code) = :value': input.code?.toLowerCase(),
      '(asset.parent_id IS NULL) = :value': input.top,
      'asset.parent_id = :value': input.parentId,
      [isWithin('asset.id')]: input.withinId,
      'asset.kind = :value': input.kind,
      'asset.status = :value': input.status,
      'asset.criticality = :value': input.criticality,
      'asset.site_id = :value': input.siteId,
      'asset.category_id = :value': input.categoryId,
      'asset.model_id = :value': input.modelId,
      'asset.division_id = :value': input.divisionId,
    });
    const page = await paginate(call, query, input, {
      sorts: { code: 'asset.code', name: 'asset.name' },
      toRow: (asset) => asset,
    });
    return { ...page, items: await showAssets(call, page.items) };
  }

  @Handles(assets.get)
  get({ id }: Input<typeof assets.get>, call: Call): Promise<Asset> {
    return showAsset(call, id);
  }

  @Handles(assets.lookUp)
  lookUp(input: Input<typeof assets.lookUp>, call: Call): Promise<AssetReference[]> {
    return findNamed(call, AssetEntity, input);
  }

  @Handles(assets.people)
  async people(input: Input<typeof assets.people>, call: Call): Promise<Page<Person>> {
    const { q = '', maintainers } = input;
    const holders = await call.ask(users.holding, { permission: maintainers ? 'work-order.write' : 'asset.read' });
    const matching = holders
      .filter(({ divisionIds, vesselAssetIds }) =>
        reaches(call.caller, {
          divisionIds: divisionIds.length > 0 ? divisionIds : null,
          vesselAssetIds: vesselAssetIds.length > 0 ? vesselAssetIds : null,
        }),
      )
      .filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()))
      .sort((a, b) => a.name.localeCompare(b.name));
    return paginateInMemory(matching, input);
  }
}
