import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ProjectBills1790000000655 } from './project-bills.migration';
import { ProjectCostQueries } from './project-costs.queries';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [ProjectBills1790000000655] })],
  controllers: [ProjectCostQueries],
})
export class ProjectCostsModule {}
