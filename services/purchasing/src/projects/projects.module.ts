import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ProjectOrders1790000000654 } from './project-orders.migration';
import { ProjectOrderQueries } from './project-orders.queries';

@Module({
  imports: [DatabaseModule.forFeature({ migrations: [ProjectOrders1790000000654] })],
  controllers: [ProjectOrderQueries],
})
export class ProjectsModule {}
