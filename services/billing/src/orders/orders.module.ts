import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DeliveryEntity } from './delivery.entity';
import { OrderAccountEntity } from './order-account.entity';

@Module({ imports: [DatabaseModule.forFeature({ entities: [OrderAccountEntity, DeliveryEntity] })] })
export class OrdersModule {}
