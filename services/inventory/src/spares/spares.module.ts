import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AlternativeImportHandlers } from './alternative-import.handlers';
import { ItemReferenceHandlers } from './item-references.handlers';
import { SpareStockHandlers } from './spare-stock.handlers';
import { Spares1790000000651 } from './spares.migration';
import { VendorNumberImportHandlers } from './vendor-number-import.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [Spares1790000000651] })],
  controllers: [ItemReferenceHandlers, VendorNumberImportHandlers, AlternativeImportHandlers, SpareStockHandlers],
})
export class SparesModule {}
