import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { JobImportHandlers } from './job-import.handlers';
import { JobOfferHandlers } from './job-offers.handlers';
import { ModelJobHandlers } from './model-jobs.handlers';
import { ModelEntity, ModelJobEntity } from './model.entity';
import { ModelHandlers, modelRegister } from './models.handlers';
import { EquipmentModels1790000000652 } from './models.migration';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [ModelEntity, ModelJobEntity], migrations: [EquipmentModels1790000000652] }),
  ],
  controllers: [ModelHandlers, modelRegister, ModelJobHandlers, JobOfferHandlers, JobImportHandlers],
})
export class ModelsModule {}
