import { billedPriceFeed, codesByName } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedBillEntity, copyOfBill } from './copied-bill.entity';
import { DeliveriesListener } from './deliveries.listener';
import { PerformanceQueries } from './performance.queries';
import { VendorEntity } from './vendor.entity';
import { VendorHandlers, vendorRegister } from './vendors.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [VendorEntity, CopiedBillEntity] })],
  controllers: [
    VendorHandlers,
    vendorRegister,
    DeliveriesListener,
    PerformanceQueries,
    replicate(billedPriceFeed, {
      name: 'billed-prices',
      into: CopiedBillEntity,
      map: copyOfBill,
      touches: ['VendorBill'],
    }),
    codesByNameHandler(codesByName.vendorCode, VendorEntity),
  ],
})
export class VendorsModule {}
