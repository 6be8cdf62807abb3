import { Module } from '@nestjs/common';
import { ApprovalTimesReport } from './approval-times.report';
import { ItemCategoriesListener } from './item-categories.listener';
import { OpenOrdersReport } from './open-orders.report';
import { OrderAccountsListener } from './order-accounts.listener';
import { SpendReport } from './spend.report';

@Module({
  controllers: [SpendReport, OpenOrdersReport, ApprovalTimesReport, ItemCategoriesListener, OrderAccountsListener],
})
export class ReportsModule {}
