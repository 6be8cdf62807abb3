import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { SettlementEntity } from './settlement.entity';

@Module({ imports: [DatabaseModule.forFeature({ entities: [SettlementEntity] })] })
export class AccountsModule {}
