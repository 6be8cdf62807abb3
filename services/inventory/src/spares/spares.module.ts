import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AlternativeImportHandlers } from './alternative-import.handlers';
import { ItemReferenceHandlers } from './item-references.handlers';
import { ListedNumbersListener } from './listed-numbers.listener';
import { SpareStockHandlers } from './spare-stock.handlers';
import { Spares1790000000651 } from './spares.migration';
import { VendorNumberImportHandlers } from './vendor-number-import.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [Spares1790000000651] })],
  controllers: [
    ItemReferenceHandlers,
    VendorNumberImportHandlers,
    AlternativeImportHandlers,
    SpareStockHandlers,
    ListedNumbersListener,
  ],
})
export class SparesModule {}
