import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { SecondFactorEntity } from './second-factor';
import { TwoFactorHandlers } from './two-factor.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [SecondFactorEntity] })], controllers: [TwoFactorHandlers] })
export class TwoFactorModule {}
