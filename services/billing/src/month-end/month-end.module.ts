import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { MonthEndEntity } from './month-end.entity';
import { MonthEndHandlers } from './month-end.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [MonthEndEntity] })], controllers: [MonthEndHandlers] })
export class MonthEndModule {}
