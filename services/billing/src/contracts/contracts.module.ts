import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ContractEntity, RateEntity } from './contract.entity';
import { ContractHandlers } from './contracts.handlers';
import { ContractQueries } from './contracts.queries';
import { nameReplications } from './name-replications';
import { SignatureRequired1790000000831 } from './signature-required.migration';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [ContractEntity, RateEntity], migrations: [SignatureRequired1790000000831] }),
  ],
  controllers: [ContractHandlers, ContractQueries, ...nameReplications],
})
export class ContractsModule {}
