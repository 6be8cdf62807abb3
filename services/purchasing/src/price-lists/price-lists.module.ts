import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { PriceListImportHandlers } from './price-list-import.handlers';
import { AgreedPriceEntity, PriceListEntity } from './price-list.entity';
import { PriceListHandlers } from './price-lists.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [PriceListEntity, AgreedPriceEntity] })],
  controllers: [PriceListHandlers, PriceListImportHandlers],
})
export class PriceListsModule {}
