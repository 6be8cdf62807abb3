import {
  type AskedChange,
  type Asset,
  type AssetDraft,
  assets,
  type Colleague,
  type Input,
  type MasterReference,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  assign,
  type Call,
  copyNames,
  Handles,
  known,
  loadByIds,
  lookUpDivision,
  refused,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ModelEntity } from '../models/model.entity';
import { SiteEntity } from '../sites/site.entity';
import { AssetCategoryEntity } from './asset-category.entity';
import { AssetTree, lockTree } from './asset-tree';
import { AssetEntity } from './asset.entity';
import { showAsset } from './assets.queries';
import { setParticulars } from './particulars';
import { lookUpPerson, toAssignee } from './people';
import { findNamed } from './references';
import { askToChange } from './stops';

type Update = Input<typeof assets.update>;
type Changes = Omit<Update, 'id' | 'version'>;

interface Named {
  division: MasterReference | null;
  custodian: Colleague | null | undefined;
}

async function lookUpNamed(changes: Changes, call: Call, edited?: AssetEntity): Promise<Named> {
  const [division, custodian] = await Promise.all([
    lookUpDivision(changes, call, edited),
    lookUpPerson(call, changes.custodianId, 'custodianId', edited?.custodian),
  ]);
  return { division, custodian };
}

@Controller()
export class AssetHandlers {
  @Handles(assets.create, lookUpNamed)
  async create(draft: AssetDraft, work: UnitOfWork, named: Named): Promise<Asset> {
    const tree = await AssetTree.lock(work, [], draft.parentId ? [draft.parentId] : []);
    return saveAsset(work, tree, tree.add(new AssetEntity()), draft, named);
  }

  @Handles(assets.update, async (input, call) => lookUpNamed(input, call, await call.get(AssetEntity, input.id)))
  async update({ id, version, ...changes }: Update, work: UnitOfWork, named: Named): Promise<Asset> {
    await lockTree(work);
    await work.lock(AssetEntity, { id, version });
    const tree = await AssetTree.lock(work, [id], changes.parentId ? [changes.parentId] : []);
    return saveAsset(work, tree, known(tree.find(id), 'asset', 'id'), changes, named);
  }
}

async function saveAsset(
  work: UnitOfWork,
  tree: AssetTree,
  asset: AssetEntity,
  changes: Changes,
  { division, custodian }: Named,
): Promise<Asset> {
  const { parentId, siteId, divisionId, categoryId, modelId, custodianId, reason, restsSchedules, ...particulars } =
    changes;
  const was = { parentId: asset.parentId, criticality: asset.criticality };
  tree.fit(asset, parentId, 'parentId');
  const parent = asset.parentId === null ? undefined : tree.find(asset.parentId);
  if (parent) assertInherited(asset, parent, changes);
  else await placeTop(work, asset, { siteId, divisionId });

  if (categoryId && categoryId !== asset.categoryId) {
    usable(await select(work.db, AssetCategoryEntity, { id: categoryId }).getOne(), 'category', 'categoryId');
  }
  if (categoryId !== undefined) asset.categoryId = categoryId;
  if (modelId && modelId !== asset.modelId)
    usable((await loadByIds(work.db, ModelEntity, [modelId]))[0], 'model', 'modelId');
  assign(asset, { modelId });
  if (custodianId === null) asset.custodian = null;
  if (custodian) asset.custodian = toAssignee(custodian, 'asset.read', parent ?? asset, 'custodianId');
  setParticulars(asset, particulars, work.caller);

  if (division) await copyNames(work, [division]);
  const wish = reason && (await tree.stopLifted()) && { ...takeBack(tree, asset, was, restsSchedules), reason };
  await tree.save({ restsSchedules });
  if (wish) await askToChange(work, asset, wish);
  return showAsset(work, asset.id);
}

/** Undoes the part of an edit that must wait for a second person, and says what it was. */
function takeBack(
  tree: AssetTree,
  asset: AssetEntity,
  was: Pick<AssetEntity, 'parentId' | 'criticality'>,
  restsSchedules: boolean | undefined,
): Pick<AskedChange, 'criticality' | 'move' | 'parentLabel'> {
  const criticality = asset.criticality === was.criticality ? undefined : asset.criticality;
  const move = asset.parentId === was.parentId ? undefined : { parentId: asset.parentId, restsSchedules };
  const parentLabel = move && tree.find(move.parentId ?? '')?.label;
  assign(asset, was);
  return { criticality, move, parentLabel };
}

/** What it had before a move may be sent along, and gives way to the new parent's. */
function assertInherited(asset: AssetEntity, parent: AssetEntity, changes: Changes): void {
  for (const field of ['siteId', 'divisionId'] as const) {
    const given = changes[field];
    if (!given || given === parent[field] || given === asset[field]) continue;
    const detail = `A part of ${parent.label} has its site and its division. Change them at the top of the tree.`;
    throw refused('follows-parent', detail, field);
  }
}

async function placeTop(work: UnitOfWork, asset: AssetEntity, { siteId, divisionId }: Changes): Promise<void> {
  if (divisionId !== undefined) asset.divisionId = divisionId;
  if (siteId && siteId !== asset.siteId) {
    const [site] = await findNamed(work, SiteEntity, { ids: [siteId] });
    const sitesDivision = usable(site, 'site', 'siteId').divisionId;
    asset.divisionId ??= sitesDivision;
  }
  if (siteId !== undefined) asset.siteId = siteId;
  assertOwnDivision(work.caller, asset.divisionId);
}
