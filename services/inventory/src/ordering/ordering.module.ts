import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { OrderProgressEntity } from './order-progress.entity';
import { OrderingHandlers } from './ordering.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [OrderProgressEntity] })], controllers: [OrderingHandlers] })
export class OrderingModule {}
