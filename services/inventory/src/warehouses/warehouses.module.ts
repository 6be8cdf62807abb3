import { codesByName, divisionNames, warehouses } from '@fairlead/contracts';
import { codesByNameHandler, CopiedNameEntity, DatabaseModule, masterHandlers, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { WarehouseEntity } from './warehouse.entity';
import { WarehouseHandlers, warehouseOptions } from './warehouses.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [WarehouseEntity] })],
  controllers: [
    WarehouseHandlers,
    masterHandlers(warehouses, WarehouseEntity, warehouseOptions),
    replicate(divisionNames, { name: 'division-names', into: CopiedNameEntity, touches: ['Warehouse'] }),
    codesByNameHandler(codesByName.warehouseCode, WarehouseEntity),
  ],
})
export class WarehousesModule {}
