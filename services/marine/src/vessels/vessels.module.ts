import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { NamesListener } from './names.listener';
import { VesselImportHandlers } from './vessel-import.handlers';
import { VesselEntity } from './vessel.entity';
import { VesselHandlers } from './vessels.handlers';
import { VesselQueries } from './vessels.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [VesselEntity] })],
  controllers: [NamesListener, VesselHandlers, VesselImportHandlers, VesselQueries],
})
export class VesselsModule {}
