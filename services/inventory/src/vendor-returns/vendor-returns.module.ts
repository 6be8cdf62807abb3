import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { VendorReturnEntity, VendorReturnLineEntity } from './vendor-return.entity';
import { VendorReturnHandlers } from './vendor-returns.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [VendorReturnEntity, VendorReturnLineEntity] })],
  controllers: [VendorReturnHandlers],
})
export class VendorReturnsModule {}
