import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { PolicyHandlers } from './policies.handlers';
import { PolicyQueries } from './policies.queries';
import { PolicyImportHandlers } from './policy-import.handlers';
import { ClaimEntity, PolicyEntity } from './policy.entity';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [PolicyEntity, ClaimEntity] })],
  controllers: [PolicyHandlers, PolicyImportHandlers, PolicyQueries],
})
export class InsuranceModule {}
