import { codesByName, items } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ItemImportHandlers } from './item-imports.handlers';
import { ItemEntity } from './item.entity';
import { ItemHandlers, itemOptions } from './items.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ItemEntity] })],
  controllers: [
    ItemHandlers,
    ItemImportHandlers,
    masterHandlers(items, ItemEntity, itemOptions),
    codesByNameHandler(codesByName.itemCode, ItemEntity),
  ],
})
export class ItemsModule {}
