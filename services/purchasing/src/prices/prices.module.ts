import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { PastPriceEntity } from './past-price.entity';
import { PastPriceHandlers } from './past-prices.handlers';
import { PastPrices1790000000884 } from './past-prices.migration';
import { PriceQueries } from './prices.queries';
import { PurchasePriceEntity } from './purchase-price.entity';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [PurchasePriceEntity, PastPriceEntity],
      migrations: [PastPrices1790000000884],
    }),
  ],
  controllers: [PriceQueries, PastPriceHandlers],
})
export class PricesModule {}
