import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { StockLevelEntity } from './stock-level.entity';
import { StockLevelHandlers } from './stock-levels.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [StockLevelEntity] })], controllers: [StockLevelHandlers] })
export class StockLevelsModule {}
