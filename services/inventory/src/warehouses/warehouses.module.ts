import { warehouses } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DivisionNamesListener } from './division-names.listener';
import { WarehouseEntity } from './warehouse.entity';
import { WarehouseHandlers, warehouseParticulars } from './warehouses.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [WarehouseEntity] })],
  controllers: [
    WarehouseHandlers,
    masterHandlers(warehouses, WarehouseEntity, warehouseParticulars),
    DivisionNamesListener,
  ],
})
export class WarehousesModule {}
