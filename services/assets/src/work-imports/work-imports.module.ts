import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { OpenWorkHandlers } from './open-work.handlers';
import { WorkHistoryHandlers } from './work-history.handlers';
import { WorkImports1790000000880 } from './work-imports.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [], migrations: [WorkImports1790000000880] })],
  controllers: [WorkHistoryHandlers, OpenWorkHandlers],
})
export class WorkImportsModule {}
