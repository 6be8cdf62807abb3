import { assetImport, type MasterReference } from '@fairlead/contracts';
import {
  askForDivisions,
  assertOwnDivision,
  assign,
  type BatchOf,
  CodeIndex,
  copyNames,
  havingCode,
  idByCode,
  type ImportCounts,
  Imports,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ModelEntity } from '../models/model.entity';
import { SiteEntity } from '../sites/site.entity';
import { AssetCategoryEntity } from './asset-category.entity';
import { AssetTree, lockTree } from './asset-tree';
import { AssetEntity } from './asset.entity';
import { setParticulars } from './particulars';
import { findNamed } from './references';

type Batch = BatchOf<typeof assetImport>;

function given(codes: (string | null | undefined)[]): string[] {
  return codes.filter((code) => typeof code === 'string');
}

/** A component may stand above its parent in the file, and then waits for it. */
async function treeFor(batch: Batch, work: UnitOfWork): Promise<AssetTree> {
  await lockTree(work);
  const parents = await CodeIndex.load(work, AssetEntity, given(batch.column('parentCode')));
  batch.putOff(({ parentCode }) => typeof parentCode === 'string' && !parents.get(parentCode));

  const idsOf = async (codes: string[]): Promise<string[]> =>
    (await work.lockAll(AssetEntity, ...havingCode(codes))).map(({ id }) => id);
  const tree = await AssetTree.lock(
    work,
    await idsOf(batch.column('code')),
    await idsOf(given(batch.column('parentCode'))),
  );

  const taken = new Set(tree.all.map(({ code }) => code.toLowerCase()));
  for (const { code, name } of batch.rowValues) {
    if (!taken.has(code.toLowerCase())) tree.add(assign(new AssetEntity(), { code, name }));
    taken.add(code.toLowerCase());
  }
  return tree;
}

@Controller()
export class AssetImportHandlers {
  @Imports(assetImport, askForDivisions)
  async import(batch: Batch, work: UnitOfWork, allDivisions: MasterReference[]): Promise<ImportCounts> {
    await copyNames(work, allDivisions);
    const tree = await treeFor(batch, work);
    const assets = new CodeIndex(tree.all.filter(({ id }) => tree.find(id)));
    const sites = new CodeIndex(await findNamed(work, SiteEntity, { codes: given(batch.column('siteCode')) }));
    const categories = await CodeIndex.load(work, AssetCategoryEntity, given(batch.column('categoryCode')));
    const models = await CodeIndex.load(work, ModelEntity, given(batch.column('modelCode')));
    const divisionCodes = new CodeIndex(allDivisions);

    const imported = await batch.accept((row, number) => {
      const { code, parentCode, siteCode, divisionCode, categoryCode, modelCode, status, ...particulars } = row;
      batch.assertFirst(number, code.toLowerCase(), 'code');
      const asset = assets.get(code);
      if (!asset) throw refused('duplicate-code', `The code ${code} is taken in another division.`, 'code');
      if (status === 'retired' && asset.active) {
        throw refused('not-retired', 'An asset is retired on its own page, which ends its schedules too.', 'status');
      }

      tree.fit(asset, parentCode && assets.known(parentCode, 'asset', 'parentCode').id, 'parentCode');
      if (asset.parentId === null) {
        assign(asset, {
          siteId: idByCode(sites, siteCode, 'site', asset.siteId),
          divisionId: idByCode(divisionCodes, divisionCode, 'division', asset.divisionId),
        });
        if (siteCode && asset.version === 0) asset.divisionId ??= sites.get(siteCode)?.divisionId ?? null;
        assertOwnDivision(work.caller, asset.divisionId, 'divisionCode');
      }
      assign(asset, {
        categoryId: idByCode(categories, categoryCode, 'category', asset.categoryId),
        modelId: idByCode(models, modelCode, 'model', asset.modelId),
      });
      const changes = { ...particulars, status: status === 'retired' ? undefined : status };
      setParticulars(asset, changes, work.caller);
      return asset;
    });

    const created = imported.filter(({ version }) => version === 0).length;
    await tree.save();
    return { created, updated: imported.length - created };
  }
}
