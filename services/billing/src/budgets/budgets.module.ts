import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BudgetImportHandlers } from './budget-import.handlers';
import { BudgetEntity, BudgetLineEntity } from './budget.entity';
import { BudgetReports } from './budget.report';
import { BudgetHandlers } from './budgets.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [BudgetEntity, BudgetLineEntity] })],
  controllers: [BudgetHandlers, BudgetImportHandlers, BudgetReports],
})
export class BudgetsModule {}
