import { assetNames, companyBasicsFeed } from '@fairlead/contracts';
import { DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedAssetEntity, CopiedCompanyEntity, CopiedJobEntity } from './copies.entities';
import { CostQueries } from './costs.queries';
import { JobsListener } from './jobs.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CopiedCompanyEntity, CopiedAssetEntity, CopiedJobEntity] })],
  controllers: [
    CostQueries,
    JobsListener,
    replicate(companyBasicsFeed, { name: 'company', into: CopiedCompanyEntity, touches: [] }),
    replicate(assetNames, { name: 'asset-tree', into: CopiedAssetEntity, touches: ['Books'] }),
  ],
})
export class CostsModule {}
