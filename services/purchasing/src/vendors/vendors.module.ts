import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DeliveriesListener } from './deliveries.listener';
import { PerformanceQueries } from './performance.queries';
import { VendorEntity } from './vendor.entity';
import { VendorHandlers, vendorRegister } from './vendors.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [VendorEntity] })],
  controllers: [VendorHandlers, vendorRegister, DeliveriesListener, PerformanceQueries],
})
export class VendorsModule {}
