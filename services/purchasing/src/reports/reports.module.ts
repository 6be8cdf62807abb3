import { itemCategoryFeed, orderAccountFeed } from '@fairlead/contracts';
import { DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ApprovalTimesReport } from './approval-times.report';
import { ItemCategoryEntity } from './item-category.entity';
import { OpenOrdersReport } from './open-orders.report';
import { OrderAccountEntity } from './order-account.entity';
import { QuotesReport } from './quotes.report';
import { SpendReport } from './spend.report';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ItemCategoryEntity, OrderAccountEntity] })],

  controllers: [
    SpendReport,
    OpenOrdersReport,
    ApprovalTimesReport,
    QuotesReport,
    replicate(itemCategoryFeed, { name: 'item-categories', into: ItemCategoryEntity, touches: ['Item'] }),
    replicate(orderAccountFeed, { name: 'order-accounts', into: OrderAccountEntity, touches: ['Books'] }),
  ],
})
export class ReportsModule {}
