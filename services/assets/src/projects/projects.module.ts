import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CandidateQueries } from './candidates.queries';
import { OutageHandlers } from './outages';
import { ProjectPlanningHandlers } from './planning.handlers';
import { ProjectCostQueries } from './project-costs';
import { ProjectImportHandlers } from './project-import.handlers';
import { ProjectEntity } from './project.entity';
import { Projects1790000000653 } from './projects.migration';
import { ProjectQueries } from './projects.queries';
import { SpecificationImportHandlers } from './specification-import.handlers';
import { VariationHandlers } from './variations.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ProjectEntity], migrations: [Projects1790000000653] })],
  controllers: [
    ProjectPlanningHandlers,
    ProjectImportHandlers,
    SpecificationImportHandlers,
    VariationHandlers,
    ProjectQueries,
    CandidateQueries,
    ProjectCostQueries,
    OutageHandlers,
  ],
})
export class ProjectsModule {}
