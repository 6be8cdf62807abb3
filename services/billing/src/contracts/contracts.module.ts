import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ContractEntity, RateEntity } from './contract.entity';
import { ContractHandlers } from './contracts.handlers';
import { ContractQueries } from './contracts.queries';
import { NamesListener } from './names.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ContractEntity, RateEntity] })],
  controllers: [ContractHandlers, ContractQueries, NamesListener],
})
export class ContractsModule {}
