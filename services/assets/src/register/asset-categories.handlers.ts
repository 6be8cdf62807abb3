import { assetCategories, type AssetCategory, assetCategoryImport, type Input, splitList } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetCategoryEntity } from './asset-category.entity';

type Update = Input<typeof assetCategories.update>;

@Controller()
export class AssetCategoryHandlers {
  @Handles(assetCategories.create)
  create(draft: Input<typeof assetCategories.create>, work: UnitOfWork): Promise<AssetCategory> {
    return saveCategory(work, new AssetCategoryEntity(), draft);
  }

  @Handles(assetCategories.update)
  async update({ id, version, ...changes }: Update, work: UnitOfWork): Promise<AssetCategory> {
    return saveCategory(work, await work.lock(AssetCategoryEntity, { id, version }), changes);
  }

  @Imports(assetCategoryImport)
  import(batch: BatchOf<typeof assetCategoryImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, AssetCategoryEntity, (category, { requiredCertificates: types }) => {
      // A type may have a comma in its name, and must come back whole from an export.
      const isAsExported = types?.join() === splitList(category.requiredCertificates.join()).join();
      if (types && !isAsExported) category.requiredCertificates = eachOnce(types);
    });
  }
}

function eachOnce(types: readonly string[]): string[] {
  return [...new Map(types.map((type) => [type.toLowerCase(), type])).values()];
}

async function saveCategory(
  work: UnitOfWork,
  category: AssetCategoryEntity,
  changes: Omit<Update, 'id' | 'version'>,
): Promise<AssetCategory> {
  assign(category, changes);
  category.requiredCertificates = eachOnce(category.requiredCertificates);
  return showMaster(await saveMaster(work, category), work.caller, 'asset.write');
}
