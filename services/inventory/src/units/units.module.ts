import { codesByName, units } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { UnitEntity } from './unit.entity';
import { UnitHandlers } from './units.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [UnitEntity] })],
  controllers: [UnitHandlers, masterHandlers(units, UnitEntity), codesByNameHandler(codesByName.unitCode, UnitEntity)],
})
export class UnitsModule {}
