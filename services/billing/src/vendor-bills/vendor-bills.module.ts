import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { UblBillHandlers } from '../documents-in/ubl-bills.handlers';
import { BillImportHandlers } from './bill-import.handlers';
import { BillEntity, BillLineEntity } from './bill.entity';
import { BillQueries } from './bills.queries';
import { ClearingHandlers } from './clearing.handlers';
import { EnteringHandlers } from './entering.handlers';
import { SpreadingHandlers } from './spreading.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [BillEntity, BillLineEntity] })],
  controllers: [
    EnteringHandlers,
    ClearingHandlers,
    SpreadingHandlers,
    UblBillHandlers,
    BillImportHandlers,
    BillQueries,
  ],
})
export class VendorBillsModule {}
