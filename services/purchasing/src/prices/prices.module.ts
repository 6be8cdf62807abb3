import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { PriceQueries } from './prices.queries';
import { PurchasePriceEntity } from './purchase-price.entity';

@Module({ imports: [DatabaseModule.forFeature({ entities: [PurchasePriceEntity] })], controllers: [PriceQueries] })
export class PricesModule {}
