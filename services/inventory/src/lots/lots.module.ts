import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { LotEntity } from './lot.entity';
import { LotQueries } from './lots.queries';

@Module({ imports: [DatabaseModule.forFeature({ entities: [LotEntity] })], controllers: [LotQueries] })
export class LotsModule {}
