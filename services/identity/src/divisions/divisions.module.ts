import { divisions } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DivisionEntity } from './division.entity';
import { DivisionHandlers, ownDivisions } from './divisions.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [DivisionEntity] })],
  controllers: [DivisionHandlers, masterHandlers(divisions, DivisionEntity, { visible: ownDivisions })],
})
export class DivisionsModule {}
