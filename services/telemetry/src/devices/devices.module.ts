import { assetNames, divisionNames } from '@fairlead/contracts';
import { CopiedNameEntity, DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DeviceImportHandlers } from './device-import.handlers';
import { DeviceEntity } from './device.entity';
import { DeviceHandlers } from './devices.handlers';
import { DeviceQueries } from './devices.queries';
import { KnownAssetEntity } from './known-asset.entity';
import { followAssets, toKnownAsset } from './known-assets';
import { MessageProblemEntity } from './message-problem.entity';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [DeviceEntity, MessageProblemEntity, KnownAssetEntity] })],
  controllers: [
    DeviceHandlers,
    DeviceImportHandlers,
    DeviceQueries,
    replicate(assetNames, {
      name: 'assets',
      into: KnownAssetEntity,
      map: toKnownAsset,
      touches: ['Device'],
      afterwards: [followAssets],
    }),
    replicate(divisionNames, { name: 'division-names', into: CopiedNameEntity, touches: ['Device'] }),
  ],
})
export class DevicesModule {}
