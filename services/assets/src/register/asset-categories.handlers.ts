import { assetCategories, type AssetCategory, type Input } from '@fairlead/contracts';
import { assign, Handles, saveMaster, showMaster, type UnitOfWork } from '@fairlead/service-kit';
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
}

async function saveCategory(
  work: UnitOfWork,
  category: AssetCategoryEntity,
  changes: Omit<Update, 'id' | 'version'>,
): Promise<AssetCategory> {
  assign(category, changes);
  const types = new Map(category.requiredCertificates.map((type) => [type.toLowerCase(), type]));
  category.requiredCertificates = [...types.values()];
  return showMaster(await saveMaster(work, category), work.caller, 'asset.write');
}
