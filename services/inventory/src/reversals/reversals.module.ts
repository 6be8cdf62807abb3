import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ReversalEntity, ReversalLineEntity } from './reversal.entity';
import { ReversalQueries } from './reversals.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ReversalEntity, ReversalLineEntity] })],
  controllers: [ReversalQueries],
})
export class ReversalsModule {}
