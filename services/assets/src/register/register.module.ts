import { assetCategories, codesByName } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AssetCategoryHandlers } from './asset-categories.handlers';
import { AssetCategoryEntity } from './asset-category.entity';
import { AssetImportHandlers } from './asset-import.handlers';
import { AssetEntity } from './asset.entity';
import { AssetHandlers } from './assets.handlers';
import { AssetQueries } from './assets.queries';
import { PendingChangeHandlers } from './pending-change.handlers';
import { RetiringHandlers } from './retiring.handlers';
import { VesselHandlers } from './vessels.handlers';
import { WriteDownHandlers } from './write-downs.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AssetCategoryEntity, AssetEntity] })],
  controllers: [
    AssetCategoryHandlers,
    masterHandlers(assetCategories, AssetCategoryEntity),
    AssetHandlers,
    AssetImportHandlers,
    AssetQueries,
    RetiringHandlers,
    WriteDownHandlers,
    PendingChangeHandlers,
    VesselHandlers,
    codesByNameHandler(codesByName.assetCode, AssetEntity),
  ],
})
export class RegisterModule {}
