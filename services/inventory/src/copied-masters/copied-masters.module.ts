import { assetNames, siteNames, vendorNames } from '@fairlead/contracts';
import { DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { followSitesAndAssets } from '../warehouses/location';
import { CopiedMasterEntity } from './copied-master.entity';
import { copyOf } from './copied-masters';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CopiedMasterEntity] })],
  controllers: [
    replicate(vendorNames, { name: 'vendors', into: CopiedMasterEntity, map: copyOf('vendor'), touches: ['Item'] }),
    replicate(siteNames, {
      name: 'sites',
      into: CopiedMasterEntity,
      map: copyOf('site'),
      touches: ['Warehouse'],
      afterwards: [followSitesAndAssets],
    }),
    replicate(assetNames, {
      name: 'assets',
      into: CopiedMasterEntity,
      map: copyOf('asset'),
      touches: ['Warehouse'],
      afterwards: [followSitesAndAssets],
    }),
  ],
})
export class CopiedMastersModule {}
