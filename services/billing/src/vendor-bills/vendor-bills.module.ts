import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BillEntity, BillLineEntity } from './bill.entity';
import { BillQueries } from './bills.queries';
import { ClearingHandlers } from './clearing.handlers';
import { EnteringHandlers } from './entering.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [BillEntity, BillLineEntity] })],
  controllers: [EnteringHandlers, ClearingHandlers, BillQueries],
})
export class VendorBillsModule {}
