import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DraftingHandlers } from './drafting.handlers';
import { PermitTypeHandlers } from './permit-types.handlers';
import { PermitEntity, PermitTypeEntity } from './permit.entity';
import { PermitQueries } from './permits.queries';
import { WorkingHandlers } from './working.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [PermitTypeEntity, PermitEntity] })],
  controllers: [PermitTypeHandlers, DraftingHandlers, WorkingHandlers, PermitQueries],
})
export class PermitsModule {}
