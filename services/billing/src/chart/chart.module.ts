import { itemCategoryFeed } from '@fairlead/contracts';
import { DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AccountEntity, CopiedItemCategoryEntity } from './account.entity';
import { ChartHandlers, chartRegister } from './chart.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AccountEntity, CopiedItemCategoryEntity] })],
  controllers: [
    ChartHandlers,
    chartRegister,
    replicate(itemCategoryFeed, { name: 'item-categories', into: CopiedItemCategoryEntity, touches: [] }),
  ],
})
export class ChartModule {}
