import { codesByName, divisionNames } from '@fairlead/contracts';
import { codesByNameHandler, CopiedNameEntity, DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { VesselAssetsListener } from './vessel-assets.listener';
import { VesselImportHandlers } from './vessel-import.handlers';
import { VesselEntity } from './vessel.entity';
import { VesselHandlers } from './vessels.handlers';
import { VesselQueries } from './vessels.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [VesselEntity] })],
  controllers: [
    VesselAssetsListener,
    replicate(divisionNames, { name: 'division-names', into: CopiedNameEntity, touches: ['Vessel', 'Crew'] }),
    VesselHandlers,
    VesselImportHandlers,
    VesselQueries,
    codesByNameHandler(codesByName.vesselCode, VesselEntity),
  ],
})
export class VesselsModule {}
