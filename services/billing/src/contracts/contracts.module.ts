import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ContractEntity, RateEntity } from './contract.entity';
import { ContractHandlers } from './contracts.handlers';
import { ContractQueries } from './contracts.queries';
import { nameReplications } from './name-replications';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ContractEntity, RateEntity] })],
  controllers: [ContractHandlers, ContractQueries, ...nameReplications],
})
export class ContractsModule {}
