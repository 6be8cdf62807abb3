import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AssignmentEntity } from './assignment.entity';
import { AssignmentQueries } from './assignments.queries';
import { DaysAboardQueries } from './days-aboard.queries';
import { PlanningHandlers } from './planning.handlers';
import { SeaServiceImportHandlers } from './sea-service-import.handlers';
import { SigningHandlers } from './signing.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AssignmentEntity] })],
  controllers: [PlanningHandlers, SigningHandlers, SeaServiceImportHandlers, AssignmentQueries, DaysAboardQueries],
})
export class AssignmentsModule {}
