import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { OrderAccountEntity } from './order-account.entity';

@Module({ imports: [DatabaseModule.forFeature({ entities: [OrderAccountEntity] })] })
export class OrdersModule {}
