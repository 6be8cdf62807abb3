import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DelegationEntity } from './delegation.entity';
import { DelegationHandlers } from './delegations.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [DelegationEntity] })], controllers: [DelegationHandlers] })
export class DelegationsModule {}
